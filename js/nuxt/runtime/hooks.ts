import { defineNuxtPlugin } from 'nuxt/app'
import { reactive } from 'vue'
import type { NuxtHooks } from '../../core/nuxt-hooks'

export default defineNuxtPlugin((app) => {
  const shared = globalThis as NuxtHooks
  // A store that a plugin or a middleware makes has no component whose mounting its composables could wait for.
  if (typeof window === 'undefined') shared.gridplayWhenHydrated = () => {}
  else {
    shared.gridplayReactive = reactive
    shared.gridplayWhenHydrated = (callback) =>
      app.isHydrating ? app.hooks.hookOnce('app:suspense:resolve', callback) : callback()
  }
})
