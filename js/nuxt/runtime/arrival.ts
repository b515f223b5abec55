// Holds the app back until the games of its payload can be played.
import { defineNuxtPlugin } from 'nuxt/app'

export default defineNuxtPlugin(async (app) => {
  await app.$gridplayArrived()
  // A prerendered page's payload comes in a guard of Nuxt's, which this one must follow.
  app.hook('app:created', () => app.$router?.beforeResolve(async () => void (await app.$gridplayArrived())))
})
