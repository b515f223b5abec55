// Bundles js/ and the compiled Rust in build/ into dist/.
import { build, type BuildOptions, type Plugin } from 'esbuild'
import { copyFileSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { type Entry, entries } from './entries.mts'
import { inlineWasm } from './inline-wasm.mts'
import { root } from './shell.mts'

const dist = join(root, 'dist')
const wasm = await inlineWasm(join(root, 'build/gridplay.wasm'))

function redirect(filter: RegExp, path: string, external = false): Plugin {
  return { name: 'redirect', setup: (bundler) => bundler.onResolve({ filter }, () => ({ path, external })) }
}

async function bundle(source: string, file: string, { plugins = [], ...options }: BuildOptions): Promise<void> {
  await build({
    absWorkingDir: root,
    entryPoints: [source],
    outfile: join(dist, file),
    format: file.endsWith('.mjs') ? 'esm' : 'cjs',
    bundle: true,
    target: 'es2020',
    plugins: [...plugins, wasm],
    logLevel: 'warning',
    ...options,
  })
}

/** Node's two module systems share one copy of the classes, and CommonJS one copy of the wasm. */
async function bundleGames(): Promise<void> {
  const shareWasm = redirect(/^(#backend|\.\/wasm)$/, './wasm-backend.cjs', true)
  const useNode = redirect(/^#backend$/, join(root, 'js/backend/node.ts'))
  await bundle('js/backend/wasm.ts', 'wasm-backend.cjs', {})
  // Webpack 4, which many Vue 2 projects use, takes this file and parses nothing newer.
  await bundle('js/index.ts', 'wasm.mjs', { target: 'es2019' })
  await bundle('js/index.ts', 'wasm.cjs', { plugins: [shareWasm] })
  await bundle('js/index.ts', 'index.cjs', { platform: 'node', plugins: [useNode, shareWasm] })
  const names = Object.keys(createRequire(import.meta.url)(join(dist, 'index.cjs')) as object).join(', ')
  writeFileSync(join(dist, 'index.mjs'), `export { ${names} } from './index.cjs'\n`)
}

async function bundleEntry({ source, name, kind }: Entry): Promise<void> {
  if (kind === 'script') {
    const banner = { js: '/*! gridplay | MIT | bundles the code listed in its THIRD-PARTY-NOTICES.md */(()=>{' }
    const footer = { js: 'globalThis.gridplay=Object.assign(globalThis.gridplay||{},entry)})()' }
    return bundle(source, `${name}.js`, { format: 'iife', globalName: 'entry', minify: true, banner, footer })
  }
  const options: BuildOptions = { platform: 'node', packages: 'external', external: ['gridplay', 'gridplay/*'] }
  if (kind === 'command') return bundle(source, `${name}.cjs`, { ...options, banner: { js: '#!/usr/bin/env node' } })
  await bundle(source, `${name}.mjs`, options)
  await bundle(source, `${name}.cjs`, options)
}

/** Nuxt bundles these itself, and must find each game behind an `import()` of its own. */
async function compileNuxtModule(): Promise<void> {
  const plugins = ['payload', 'arrival', 'in-a-row', 'minesweeper']
  await bundle('js/nuxt/index.ts', 'nuxt.mjs', { bundle: false })
  for (const name of plugins) await bundle(`js/nuxt/runtime/${name}.ts`, `nuxt/${name}.mjs`, { bundle: false })
}

rmSync(dist, { recursive: true, force: true })
mkdirSync(dist)
for (const file of readdirSync(join(root, 'build'))) {
  if (file.endsWith('.node')) copyFileSync(join(root, 'build', file), join(dist, file))
}
await Promise.all([bundleGames(), compileNuxtModule(), ...entries.map(bundleEntry)])
