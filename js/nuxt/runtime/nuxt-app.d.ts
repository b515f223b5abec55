// The part of Nuxt's runtime that the plugins use.
declare module 'nuxt/app' {
  interface NuxtApp {
    /** Resolves once every game in the payloads so far can be played. */
    $gridplayArrived(): Promise<unknown>
    $router?: { beforeResolve(guard: () => Promise<void>): void }
    isHydrating?: boolean
    hook(name: 'app:created', listener: () => void): void
    hooks: { hookOnce(name: 'app:suspense:resolve', listener: () => void): void }
  }
  export function defineNuxtPlugin(setup: (app: NuxtApp) => unknown): unknown
  export function definePayloadReducer(name: string, reduce: (value: never) => unknown): void
  export function definePayloadReviver(name: string, revive: (reduced: never) => unknown): void
}
