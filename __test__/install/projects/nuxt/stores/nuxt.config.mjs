export default defineNuxtConfig({
  modules: ['@pinia/nuxt', 'pinia-plugin-persistedstate/nuxt', 'gridplay/nuxt'],
  routeRules: { '/prerendered': { prerender: true } },
})
