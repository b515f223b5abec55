// A store that a plugin or a middleware makes has no component whose mounting its composables could wait for.
import { defineNuxtPlugin } from 'nuxt/app'
import type { Hydration } from '../../stores/hydration'

export default defineNuxtPlugin((app) => {
  const shared = globalThis as Hydration
  if (typeof window === 'undefined') shared.gridplayWhenHydrated = () => {}
  else {
    shared.gridplayWhenHydrated = (callback) =>
      app.isHydrating ? app.hooks.hookOnce('app:suspense:resolve', callback) : callback()
  }
})
