/** What `gridplay/nuxt` offers the games and the composables. */
interface NuxtHooks {
  /** Runs `callback` once the page is hydrated, which on a server is never. */
  whenHydrated?(callback: () => void): void
  /** Vue's `reactive`. With it a game renders again also where Nuxt holds it shallowly, as `useAsyncData` does. */
  reactive?(game: object): object
}

/** On the global object, since they share no module. */
export const nuxtHooks = ((globalThis as Record<symbol, NuxtHooks>)[Symbol.for('gridplay.nuxt')] ??= {})
