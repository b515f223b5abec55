import { defineNuxtPlugin } from 'nuxt/app'
import { reactive } from 'vue'
import { nuxtHooks } from '../../core/nuxt-hooks'

export default defineNuxtPlugin((app) => {
  // A store that a plugin or a middleware makes has no component whose mounting its composables could wait for.
  if (typeof window === 'undefined') nuxtHooks.whenHydrated = () => {}
  else {
    nuxtHooks.reactive = reactive
    nuxtHooks.whenHydrated = (callback) =>
      app.isHydrating ? app.hooks.hookOnce('app:suspense:resolve', callback) : callback()
  }
})
