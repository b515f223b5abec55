// The Nuxt module. It is a plain function, so that gridplay does not depend on @nuxt/kit.
import { fileURLToPath } from 'node:url'

type Manifest = Record<string, { dynamicImports?: string[] }>

/** The part of Nuxt that the module uses. */
interface Nuxt {
  options: { plugins: unknown[]; build: { transpile: unknown[] }; runtimeConfig: { public: object } }
  hook(name: 'modules:done', listener: () => void): void
  hook(name: 'build:manifest', listener: (manifest: Manifest) => void): void
}

const RUNTIME = 'dist/nuxt/'

/**
 * Lets a game in Pinia, `useState` or `useAsyncData` cross from the server to the page, and guards the games of persisted
 * stores: `modules: ['gridplay/nuxt']`.
 */
export default function gridplay(_options: unknown, nuxt: Nuxt): void {
  const runtime = (file: string) => fileURLToPath(new URL(`nuxt/${file}.mjs`, import.meta.url))
  // Nuxt reads the payload in a plugin of order -30.
  nuxt.options.plugins.push(
    { src: runtime('payload'), order: -40 },
    { src: runtime('hooks'), order: -40 },
    { src: runtime('arrival'), order: -29, mode: 'client' },
  )

  // Between Pinia's plugin, which it waits for, and the one that persists stores.
  nuxt.hook('modules:done', () => {
    const persists = 'piniaPluginPersistedstate' in nuxt.options.runtimeConfig.public
    if (persists) nuxt.options.plugins.push({ src: runtime('pinia'), order: -1 })
  })

  // Nuxt bundles the whole package of a module into the server, where the native addon could not be found.
  nuxt.hook('modules:done', () => {
    const { build } = nuxt.options
    build.transpile = [...build.transpile.filter((name) => name !== 'gridplay'), `gridplay/${RUNTIME}`]
  })

  // Every page would prefetch whatever a plugin may import, and so both games.
  nuxt.hook('build:manifest', (manifest) => {
    for (const chunk of Object.values(manifest)) {
      chunk.dynamicImports &&= chunk.dynamicImports.filter((id) => !id.includes(`gridplay/${RUNTIME}`))
    }
  })
}
