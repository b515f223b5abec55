// The esbuild options that all of dist/ shares.
import { build, type BuildOptions, type Plugin } from 'esbuild'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { root } from './shell.mts'

/** How a bundle comes by the search: a file of `js/runtime/search`. */
export type Search = 'imported' | 'inlined' | 'beside'

const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')) as { peerDependencies: object }

/** What users install. Any other package is bundled. */
export const EXTERNAL = ['gridplay', ...Object.keys(manifest.peerDependencies)]

/** Webpack 4, which many Vue 2 projects use, parses nothing newer. */
export const WEBPACK_4_TARGET = 'es2019'

export const OPTIONS = {
  absWorkingDir: root,
  bundle: true,
  // No older: webpack 5.114 minifies what `a ??= b` is lowered to into a syntax error.
  target: 'es2021',
  logLevel: 'warning',
} satisfies BuildOptions

const worker = join(root, 'build/worker.txt')

/** The file behind an import that starts with `#`. */
export function chosenFile(name: string, search: Search, backend = 'wasm', isCommonJs = false): string {
  if (name === '#utf8') return join(root, `js/runtime/utf8/${isCommonJs ? 'portable' : 'built-in'}.ts`)
  if (name === '#backend') return join(root, `js/runtime/${backend}.ts`)
  if (name === '#search') return join(root, `js/runtime/search/${search}.ts`)
  return name === '#worker' ? worker : join(root, `build/${name.slice('#wasm/'.length)}.wasm.txt`)
}

export function choose(search: Search, backend?: 'node'): Plugin {
  return {
    name: 'choose',
    setup(bundler) {
      const isCommonJs = bundler.initialOptions.format === 'cjs'
      bundler.onResolve({ filter: /^#/ }, ({ path }) => ({ path: chosenFile(path, search, backend, isCommonJs) }))
    },
  }
}

const forWorker = { entryPoints: ['js/runtime/jobs/worker.ts'], minify: true, plugins: [choose('inlined')] }
const { outputFiles } = await build({ ...OPTIONS, ...forWorker, write: false })
writeFileSync(worker, outputFiles[0]?.text ?? '')
