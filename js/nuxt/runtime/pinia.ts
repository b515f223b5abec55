// Makes every store that pinia-plugin-persistedstate keeps safe for its games, by completing its `persist` option.
import { defineNuxtPlugin, type NuxtApp, useCookie, useRuntimeConfig } from 'nuxt/app'
import { getCurrentInstance, watchPostEffect } from 'vue'
import { guard, type Store, warn } from '../../stores/guard'
import { isLive } from '../../stores/live'
import type { Serializer } from '../../stores/serializer'
import type { TextStorage } from '../../stores/storage'

interface Persistence {
  serializer?: { serialize(state: unknown): string; deserialize(text: string): unknown } & Pick<
    Partial<Serializer>,
    'keepsGames' | 'beforeHydrate'
  >
  storage?: TextStorage
  beforeHydrate?(context: { store: Store }): void
}

interface PiniaContext {
  store: Store
  options: { persist?: boolean | Persistence | Persistence[] }
}

/** The plugin's own JSON, less the games. A snapshot is of no use, and may push the other fields out of a cookie. */
function withoutGames(store: Store): NonNullable<Persistence['serializer']> {
  let hasWarned = false
  function isKept(value: unknown): boolean {
    if (!isLive(value)) return true
    if (value.gameName && !hasWarned) {
      hasWarned = true
      warn(store, 'games are left out of what is stored. Only persist: persistGames(…) stores them.')
    }
    return false
  }
  function replace(this: Record<string, unknown>, key: string, value: unknown): unknown {
    if (!isKept(this[key])) return undefined
    return Array.isArray(value) ? value.filter(isKept) : value
  }
  return { serialize: (state) => JSON.stringify(state, replace), deserialize: (text) => JSON.parse(text) }
}

/** Runs `callback` in the page, at least once, as soon as a change can no longer upset its hydration. */
function whenHydrated(app: NuxtApp, callback: () => void): void {
  if (typeof window === 'undefined') return
  if (!app.isHydrating || !app.payload.serverRendered) return callback()
  app.hooks.hookOnce('app:suspense:resolve', callback)
  // Sooner, so that the component's `onMounted` finds what was stored.
  if (getCurrentInstance()) {
    const stop = watchPostEffect(() => (stop(), callback()))
  }
}

/** With release 0.1.0, a store was kept in a cookie. */
function takeOverCookie(key: string, storage: TextStorage): string | null {
  const { cookieOptions } = useRuntimeConfig().public.piniaPluginPersistedstate
  const cookie = useCookie(key, { ...cookieOptions, decode: decodeURIComponent })
  const text = cookie.value ?? null
  // One with no game may still be in use, for other fields of the store.
  if (text?.includes('"$gridplay"')) {
    storage.setItem(key, text)
    cookie.value = null
  }
  return text
}

/**
 * Only the page reads and writes games. A cookie is too small for them, and would let any visitor choose the board that
 * the server renders.
 */
function inPageOnly(app: NuxtApp, store: Store, storage: () => TextStorage): TextStorage {
  let [isHydrated, hasRead] = [false, false]
  whenHydrated(app, () => {
    if (isHydrated) return
    isHydrated = true
    store.$hydrate?.()
  })
  return {
    getItem(key) {
      if (!isHydrated) return null
      hasRead = true
      return storage().getItem(key) ?? takeOverCookie(key, storage())
    },
    setItem: (key, text) => void (hasRead && storage().setItem(key, text)),
  }
}

export default defineNuxtPlugin({
  name: 'gridplay:pinia',
  dependsOn: ['pinia'],
  setup(app) {
    const config = useRuntimeConfig().public.piniaPluginPersistedstate
    const byDefault = () => (config.storage === 'sessionStorage' ? sessionStorage : localStorage)

    function complete(store: Store, given: Persistence): Persistence {
      const serializer = given.serializer ?? withoutGames(store)
      return {
        ...given,
        beforeHydrate(context) {
          given.beforeHydrate?.(context)
          serializer.beforeHydrate?.(context)
        },
        serializer: {
          serialize: (state) => serializer.serialize(state),
          deserialize(text) {
            // That of `persistGames` is its own guard, and a second pass would take its result for stored data.
            return serializer.beforeHydrate ? serializer.deserialize(text) : guard(store, serializer.deserialize(text))
          },
        },
        storage: serializer.keepsGames ? inPageOnly(app, store, () => given.storage ?? byDefault()) : given.storage,
      }
    }

    app.$pinia.use(({ store, options }: PiniaContext) => {
      const persist = options.persist ?? config.auto
      if (persist) options.persist = [persist].flat().map((given) => complete(store, given === true ? {} : given))
    })
  },
})
