/** What `gridplay/nuxt` offers the games and the composables, on the global object. They share no module. */
export interface NuxtHooks {
  /** Runs `callback` once the page is hydrated, which on a server is never. */
  gridplayWhenHydrated?(callback: () => void): void
  /** Vue's `reactive`. With it a game renders again also where Nuxt holds it shallowly, as `useAsyncData` does. */
  gridplayReactive?(game: object): object
}
