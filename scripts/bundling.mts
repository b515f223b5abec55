// What all the builds of js/ share.
import { build, type BuildOptions, type Plugin } from 'esbuild'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { root } from './shell.mts'

/** The files behind the imports that start with `#`. */
export interface Choice {
  /** How the search is come by: a file of `js/runtime/search`. */
  search: 'imported' | 'inlined' | 'beside'
  backend?: 'node' | 'wasm' | 'workerd'
}

const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')) as { peerDependencies: object }

/** What users install. Any other package is bundled. */
export const EXTERNAL = ['gridplay', 'gridplay/rules', ...Object.keys(manifest.peerDependencies)]

/** Webpack 4, which many Vue 2 projects use, parses nothing newer. */
export const WEBPACK_4_TARGET = 'es2019'

export const OPTIONS = {
  absWorkingDir: root,
  bundle: true,
  // No older: webpack 5.114 minifies what `a ??= b` is lowered to into a syntax error.
  target: 'es2021',
  logLevel: 'warning',
} satisfies BuildOptions

const [worker, searching] = [join(root, 'build/worker.txt'), join(root, 'build/searching.mjs')]

export function chosenFile(name: string, { search, backend = 'wasm' }: Choice): string {
  if (name === '#backend') return join(root, `js/runtime/${backend}.ts`)
  if (name === '#search') return join(root, `js/runtime/search/${search}.ts`)
  if (name === '#searching')
    return join(root, `js/games/in-a-row/searching-${search === 'imported' ? 'later' : 'now'}.ts`)
  if (name === '#searching-file') return searching
  return name === '#worker' ? worker : join(root, `build/${name.slice('#wasm/'.length)}.wasm.txt`)
}

/** The one library that is bundled is CommonJS, and only fills its `exports`. As a module it needs no wrapper. */
export const LIBRARY = /@protobufjs/
export const asModule = (file: string): string =>
  `const exports = {}\n${readFileSync(file, 'utf8')}\nexport default exports`

export function choose(choice: Choice): Plugin {
  return {
    name: 'choose',
    setup(bundler) {
      bundler.onResolve({ filter: /^#/ }, ({ path }) => ({ path: chosenFile(path, choice) }))
      bundler.onLoad({ filter: LIBRARY }, ({ path }) => ({ contents: asModule(path) }))
    },
  }
}

const { outputFiles } = await build({
  ...OPTIONS,
  entryPoints: ['js/runtime/jobs/worker.ts'],
  minify: true,
  write: false,
})
writeFileSync(worker, outputFiles[0]?.text ?? '')

// Its downloads stay imports, for `chosenFile` to find later.
const apart: Plugin = {
  name: 'apart',
  setup: (bundler) => bundler.onResolve({ filter: /^#wasm/ }, () => ({ external: true })),
}
await build({
  ...OPTIONS,
  entryPoints: ['js/games/in-a-row/searching.ts'],
  outfile: searching,
  format: 'esm',
  plugins: [apart, choose({ search: 'imported' })],
})
