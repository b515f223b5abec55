import {
  getCurrentInstance,
  getCurrentScope,
  onActivated,
  onDeactivated,
  onMounted,
  onScopeDispose,
  shallowRef,
  useAttrs,
  version,
  watchPostEffect,
  type Ref,
} from 'vue'
import { nuxtHooks } from '../core/nuxt-hooks'

/**
 * Whether a Vapor component is being set up, which `getCurrentInstance` does not tell. To import what does tell would
 * fail the build on an older Vue. So this asks for what only a component has, without the warning for asking.
 */
function isInVapor(): boolean {
  if (getCurrentInstance() || !getCurrentScope() || /^(2|3\.[0-5])\./.test(version)) return false
  const { warn } = console
  console.warn = () => {}
  try {
    return Boolean(useAttrs())
  } catch {
    return false
  } finally {
    console.warn = warn
  }
}

export const isInComponent = (): boolean => Boolean(getCurrentInstance()) || isInVapor()

/**
 * Runs `callback` once the component is mounted, which on a server is never. Outside a component it runs at once, or
 * under Nuxt once the page is hydrated.
 */
export function whenMounted(callback: () => void): void {
  if (isInVapor()) {
    // Unlike `onMounted`, this also runs in a component that is mounted already.
    const stop = watchPostEffect(() => (stop(), callback()))
    return
  }
  const component = getCurrentInstance()
  // Vue 2.7 keeps the flag on the component itself.
  const isMounted = component?.isMounted ?? (component?.proxy as { _isMounted?: boolean } | undefined)?._isMounted
  if (component && !isMounted) return onMounted(callback)
  const { whenHydrated } = nuxtHooks
  if (!whenHydrated) return callback()
  let hasEnded = false
  onScopeDispose(() => (hasEnded = true))
  whenHydrated(() => hasEnded || callback())
}

/** Listens to the page, if there is one, from mounting until the scope ends. */
export function onPage(type: keyof WindowEventMap | 'visibilitychange', listener: () => void): void {
  if (typeof window === 'undefined') return
  const target = type === 'visibilitychange' ? document : window
  whenMounted(() => target.addEventListener(type, listener))
  onScopeDispose(() => target.removeEventListener(type, listener))
}

/** Whether `<KeepAlive>` has switched away from the component. */
export function useAway(): Readonly<Ref<boolean>> {
  const isAway = shallowRef(false)
  const scope = getCurrentScope()
  // A hook runs in its component's scope. A store has another, and goes on without the component that first used it.
  const note = (value: boolean) => () => void (getCurrentScope() === scope && (isAway.value = value))
  if (isInComponent()) {
    onDeactivated(note(true))
    onActivated(note(false))
  }
  return isAway
}
