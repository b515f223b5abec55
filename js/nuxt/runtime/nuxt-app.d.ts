// The part of Nuxt's runtime that the plugins use.
declare module 'nuxt/app' {
  export interface NuxtApp {
    /** Resolves once every game in the payloads so far can be played. */
    $gridplayArrived(): Promise<unknown>
    $router?: { beforeResolve(guard: () => Promise<void>): void }
    $pinia: { use(plugin: (context: never) => void): void }
    isHydrating?: boolean
    payload: { serverRendered?: boolean }
    hook(name: 'app:created', listener: () => void): void
    hooks: { hookOnce(name: 'app:suspense:resolve', listener: () => void): void }
  }
  export function defineNuxtPlugin(setup: (app: NuxtApp) => unknown): unknown
  export function defineNuxtPlugin(plugin: { name: string; dependsOn: string[]; setup(app: NuxtApp): void }): unknown
  export function useRuntimeConfig(): {
    public: { piniaPluginPersistedstate: { auto?: boolean; storage?: string; cookieOptions?: object } }
  }
  export function useCookie(name: string, options: object): { value: string | null | undefined }
  export function definePayloadReducer(name: string, reduce: (value: never) => unknown): void
  export function definePayloadReviver(name: string, revive: (reduced: never) => unknown): void
}
