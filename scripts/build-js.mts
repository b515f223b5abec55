// Bundles js/ and the compiled Rust in build/ into dist/.
import { build, type BuildOptions } from 'esbuild'
import { bundle as bundleCss } from 'lightningcss'
import { copyFileSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { basename, join } from 'node:path'
import { choose, EXTERNAL, OPTIONS, WEBPACK_4_TARGET } from './bundling.mts'
import { type Entry, entries } from './entries.mts'
import { buildForWorkerd, buildShared, buildTree } from './modules.mts'
import { root } from './shell.mts'

const dist = join(root, 'dist')

function writeJson(folder: string, manifest: object): void {
  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`)
}

function copyBuilt(extension: string, folder: string): void {
  rmSync(folder, { recursive: true, force: true })
  mkdirSync(folder)
  const files = readdirSync(join(root, 'build')).filter((file) => file.endsWith(extension))
  for (const file of files) copyFileSync(join(root, 'build', file), join(folder, file))
}

async function bundle(source: string, file: string, options: BuildOptions): Promise<void> {
  const format = file.endsWith('.mjs') ? 'esm' : 'cjs'
  await build({ ...OPTIONS, entryPoints: [source], outfile: join(dist, file), format, ...options })
}

/** Node's two module systems share one copy of the classes. */
async function bundleForNode(): Promise<void> {
  await buildShared('node', { index: 'js/index.ts', 'rules-node': 'js/rules/index.ts' })
  for (const name of ['index', 'rules-node']) {
    const names = Object.keys(createRequire(import.meta.url)(join(dist, `${name}.js`)) as object).join(', ')
    writeFileSync(join(dist, `${name}.mjs`), `export { ${names} } from './${name}.js'\n`)
  }
}

const inTree = (source: string, extension: string): string => source.slice('js/'.length).replace(/\.ts$/, extension)

async function buildTrees(): Promise<void> {
  const modules = entries.filter(({ kind }) => kind === 'module' || kind === 'engine')
  const sources = modules.map(({ source }) => source)
  await buildTree(sources, { folder: 'esm', extension: '.mjs', search: 'imported', target: OPTIONS.target })
  // Webpack 4 resolves an `.mjs` file's imports to CommonJS, and finds a second file only if it is told where to look.
  await buildTree(sources, { folder: 'webpack-4', extension: '.js', search: 'inlined', target: WEBPACK_4_TARGET })
  writeJson(join(dist, 'webpack-4'), { type: 'module', sideEffects: false })
  for (const { source, name } of modules) {
    writeFileSync(join(dist, `${name}.mjs`), `export * from './esm/${inTree(source, '.mjs')}'\n`)
  }
}

/**
 * Tools that do not know `exports`, such as webpack 4, look for `gridplay/vue` in a folder `vue`. Its `main` ends in
 * `.js`, or their ESLint asks for the extension in every import.
 */
function writeSignpost({ source, name, kind }: Entry): void {
  writeJson(join(root, name), {
    main: `../dist/${name}.js`,
    types: name === 'wasm' ? '../index.d.ts' : `../dist/${name}.d.ts`,
    module: kind === 'node' ? undefined : `../dist/webpack-4/${inTree(source, '.js')}`,
    sideEffects: false,
  })
}

async function bundleEntry(entry: Entry): Promise<void> {
  const { source, name, kind, search = 'inlined' } = entry
  if (kind === 'script') {
    const banner = { js: '/*! gridplay | MIT | bundles the code listed in its THIRD-PARTY-NOTICES.md */(()=>{' }
    const footer = { js: 'globalThis.gridplay=Object.assign(globalThis.gridplay||{},entry)})()' }
    const asScript = { format: 'iife', globalName: 'entry', target: WEBPACK_4_TARGET, minify: true } as const
    return bundle(source, `${name}.js`, { ...asScript, banner, footer, plugins: [choose({ search })] })
  }
  const options: BuildOptions = { platform: 'node', external: EXTERNAL }
  if (kind === 'command') return bundle(source, `${name}.js`, { ...options, banner: { js: '#!/usr/bin/env node' } })
  if (kind === 'node') await bundle(source, `${name}.mjs`, options)
  if (kind !== 'engine') await bundle(source, `${name}.js`, options)
  writeSignpost(entry)
}

/** Nuxt bundles these itself, and must find each game behind an `import()` of its own. */
async function compileNuxtModule(): Promise<void> {
  const options = { target: 'es2022', external: [...EXTERNAL, 'node:url', 'nuxt/app', './in-a-row*', './minesweeper*'] }
  const sources = readdirSync(join(root, 'js/nuxt/runtime')).filter((file) => !file.endsWith('.d.ts'))
  const plugins = sources.map((file) => basename(file, '.ts'))
  await bundle('js/nuxt/index.ts', 'nuxt.mjs', options)
  for (const name of plugins) await bundle(`js/nuxt/runtime/${name}.ts`, `nuxt/${name}.mjs`, options)
}

/** For the first browsers with container queries. It lies at the top, where tools that do not know `exports` look. */
function buildStyles(): void {
  const targets = { chrome: 105 << 16, firefox: 121 << 16, safari: 16 << 16 }
  const { code } = bundleCss({ filename: join(root, 'js/boards/styles/index.css'), targets, minify: true })
  // Its minifier leaves the names of variables, and the spaces in their values. The scripts set the three that stay.
  const names = [...new Set(code.toString().match(/--(_(?!rows|cols|fall)|lightningcss)[\w-]+/g))]
  const shortened = (name: string) => (names.includes(name) ? `--_${names.indexOf(name).toString(36)}` : name)
  writeFileSync(
    join(root, 'boards.css'),
    code
      .toString()
      .replace(/--[\w-]+/g, shortened)
      .replace(/ ?([,*/]) /g, '$1'),
  )
}

buildStyles()
copyBuilt('.node', dist)
copyBuilt('.wasm', join(root, 'wasm-files'))
const engines = Object.fromEntries(
  entries.filter(({ kind }) => kind === 'engine').map(({ name, source }) => [name, source]),
)
await Promise.all([
  bundleForNode(),
  buildShared('wasm', engines),
  buildForWorkerd(engines),
  buildTrees(),
  compileNuxtModule(),
  ...entries.map(bundleEntry),
])
