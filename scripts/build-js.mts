// Bundles js/ and the compiled Rust in build/ into dist/.
import { build, type BuildOptions } from 'esbuild'
import { copyFileSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { basename, join } from 'node:path'
import { choose, EXTERNAL, OPTIONS, WEBPACK_4_TARGET } from './bundling.mts'
import { type Entry, entries, wasmEntry } from './entries.mts'
import { buildTree, importPath, placeIn, type Tree } from './module-tree.mts'
import { root } from './shell.mts'

const dist = join(root, 'dist')

const MODULES: Tree = { folder: 'esm', extension: '.mjs', search: 'imported', target: OPTIONS.target }
/** Webpack 4 resolves an `.mjs` file's imports to CommonJS, and finds a second file only if it is told where to look. */
const FOR_WEBPACK_4: Tree = { folder: 'webpack-4', extension: '.js', search: 'inlined', target: WEBPACK_4_TARGET }

const modules = [wasmEntry, ...entries.filter(({ kind }) => kind === 'module')]

function writeJson(folder: string, manifest: object): void {
  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`)
}

async function bundle(source: string, file: string, options: BuildOptions): Promise<void> {
  const format = file.endsWith('.mjs') ? 'esm' : 'cjs'
  const plugins = [choose('inlined')]
  await build({ ...OPTIONS, entryPoints: [source], outfile: join(dist, file), format, plugins, ...options })
}

/** Node's two module systems share one copy of the classes. */
async function bundleForNode(): Promise<void> {
  await bundle('js/index.ts', 'index.cjs', { platform: 'node', plugins: [choose('inlined', 'node')] })
  const names = Object.keys(createRequire(import.meta.url)(join(dist, 'index.cjs')) as object).join(', ')
  writeFileSync(join(dist, 'index.mjs'), `export { ${names} } from './index.cjs'\n`)
}

async function buildTrees(): Promise<void> {
  const sources = modules.map(({ source }) => source)
  for (const tree of [MODULES, FOR_WEBPACK_4]) await buildTree(tree, sources)
  writeJson(join(dist, FOR_WEBPACK_4.folder), { type: 'module', sideEffects: false })
  for (const { source, name } of modules) {
    const file = join(dist, `${name}.mjs`)
    writeFileSync(file, `export * from '${importPath(file, placeIn(MODULES, join(root, source)))}'\n`)
  }
}

/** Tools that do not know `exports`, such as webpack 4, look for `gridplay/vue` in a folder `vue`. */
function writeSignpost({ source, name, kind }: Entry): void {
  const folder = join(root, name)
  const module = importPath(join(folder, 'package.json'), placeIn(FOR_WEBPACK_4, join(root, source)))
  const types = name === wasmEntry.name ? '../index.d.ts' : `../dist/${name}.d.ts`
  writeJson(folder, {
    main: `../dist/${name}.cjs`,
    types,
    module: kind === 'module' ? module : undefined,
    sideEffects: false,
  })
}

async function bundleEntry(entry: Entry): Promise<void> {
  const { source, name, kind, search = 'inlined' } = entry
  if (kind === 'script') {
    const banner = { js: '/*! gridplay | MIT | bundles the code listed in its THIRD-PARTY-NOTICES.md */(()=>{' }
    const footer = { js: 'globalThis.gridplay=Object.assign(globalThis.gridplay||{},entry)})()' }
    const asScript = { format: 'iife', globalName: 'entry', target: WEBPACK_4_TARGET, minify: true } as const
    return bundle(source, `${name}.js`, { ...asScript, banner, footer, plugins: [choose(search)] })
  }
  const options: BuildOptions = { platform: 'node', external: EXTERNAL }
  if (kind === 'command') return bundle(source, `${name}.cjs`, { ...options, banner: { js: '#!/usr/bin/env node' } })
  if (kind === 'node') await bundle(source, `${name}.mjs`, options)
  await bundle(source, `${name}.cjs`, options)
  writeSignpost(entry)
}

/** Nuxt bundles these itself, and must find each game behind an `import()` of its own. */
async function compileNuxtModule(): Promise<void> {
  const options = { target: 'es2022', external: [...EXTERNAL, 'node:url', 'nuxt/app', './in-a-row', './minesweeper'] }
  const sources = readdirSync(join(root, 'js/nuxt/runtime')).filter((file) => !file.endsWith('.d.ts'))
  const plugins = sources.map((file) => basename(file, '.ts'))
  await bundle('js/nuxt/index.ts', 'nuxt.mjs', options)
  for (const name of plugins) await bundle(`js/nuxt/runtime/${name}.ts`, `nuxt/${name}.mjs`, options)
}

rmSync(dist, { recursive: true, force: true })
mkdirSync(dist)
for (const file of readdirSync(join(root, 'build'))) {
  if (file.endsWith('.node')) copyFileSync(join(root, 'build', file), join(dist, file))
}
await Promise.all([bundleForNode(), buildTrees(), compileNuxtModule(), ...[wasmEntry, ...entries].map(bundleEntry)])
