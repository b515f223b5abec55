import { getCurrentInstance, onMounted, onScopeDispose } from 'vue'
import type { Hydration } from '../stores/hydration'

/**
 * Runs `callback` once the component is mounted, which on a server is never. Outside a component it runs at once, or
 * under Nuxt once the page is hydrated.
 */
export function whenMounted(callback: () => void): void {
  const component = getCurrentInstance()
  // Vue 2.7 keeps the flag on the component itself.
  const isMounted = component?.isMounted ?? (component?.proxy as { _isMounted?: boolean } | undefined)?._isMounted
  if (component && !isMounted) return onMounted(callback)
  const { gridplayWhenHydrated } = globalThis as Hydration
  if (!gridplayWhenHydrated) return callback()
  let hasEnded = false
  onScopeDispose(() => (hasEnded = true))
  gridplayWhenHydrated(() => hasEnded || callback())
}

/** Listens to the page, if there is one, from mounting until the scope ends. */
export function onPage(type: keyof WindowEventMap | 'visibilitychange', listener: () => void): void {
  if (typeof window === 'undefined') return
  const target = type === 'visibilitychange' ? document : window
  whenMounted(() => target.addEventListener(type, listener))
  onScopeDispose(() => target.removeEventListener(type, listener))
}
