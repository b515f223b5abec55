/** How `gridplay/nuxt` tells the composables when the page has taken over from the server. They share no module. */
export interface Hydration {
  /** Runs `callback` once the page is hydrated, which on a server is never. */
  gridplayWhenHydrated?(callback: () => void): void
}
