// The builds in which several entries share code, which Rollup makes.
import { transform, type TransformOptions } from 'esbuild'
import { existsSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { type InputOption, type OutputOptions, type Plugin, rollup } from 'rollup'
import { asModule, type Choice, chosenFile, EXTERNAL, LIBRARY, OPTIONS } from './bundling.mts'
import { SHORTENING } from './private-names.mts'
import { root } from './shell.mts'

const dist = join(root, 'dist')

function sources(choice: Choice, target: string, options?: TransformOptions): Plugin {
  return {
    name: 'sources',
    resolveId(name, importer) {
      if (!importer) return join(root, name)
      if (name.startsWith('#')) return chosenFile(name, choice)
      if (!name.startsWith('.')) return fileURLToPath(import.meta.resolve(name))
      return join(dirname(importer), `${name}.ts`)
    },
    load: (file) => (LIBRARY.test(file) ? asModule(file) : null),
    async transform(code, file) {
      const loader = file.endsWith('.txt') ? 'text' : 'ts'
      const tsconfigRaw = { compilerOptions: { useDefineForClassFields: false, verbatimModuleSyntax: true } }
      return (
        await transform(code, {
          loader,
          target,
          tsconfigRaw,
          format: 'esm',
          supported: { 'dynamic-import': true },
          ...options,
        })
      ).code
    },
  }
}

async function write(input: InputOption, plugins: Plugin[], output: OutputOptions): Promise<void> {
  const bundle = await rollup({ input, plugins, external: EXTERNAL, treeshake: { moduleSideEffects: false } })
  await bundle.write({ hoistTransitiveImports: false, ...output })
}

/** A file for each source. Bundlers drop and split code by the file, so a page leaves out the game that it does not use. */
export function buildTree(
  input: string[],
  { folder, extension, search, target }: Choice & { folder: string; extension: string; target: string },
): Promise<void> {
  const entryFileNames = ({ name }: { name: string }): string =>
    (name.includes('protobufjs')
      ? 'runtime/utf8'
      : name.replace(/^js\//, '').replace(/^build\/([^.]+).*/, 'packed/$1')) + extension
  return write(input, [sources({ search }, target, SHORTENING)], {
    dir: join(dist, folder),
    preserveModules: true,
    preserveModulesRoot: root,
    entryFileNames,
  })
}

/** CommonJS. */
export function buildShared(backend: 'node' | 'wasm', input: Record<string, string>): Promise<void> {
  const output = { dir: dist, format: 'cjs', chunkFileNames: `shared-${backend}.js` } as const
  return write(input, [sources({ search: 'inlined', backend }, OPTIONS.target)], output)
}

/** workerd compiles no wasm at run time, but imports it ready from a file. */
export function buildForWorkerd(input: Record<string, string>): Promise<void> {
  const compiled: Plugin = {
    name: 'compiled',
    resolveId(name) {
      const file = `wasm-files/${basename(name)}.wasm`
      return name.startsWith('#wasm/') && existsSync(join(root, file))
        ? { id: `../../${file}`, external: 'absolute' }
        : null
    },
  }
  const output = { dir: join(dist, 'workerd'), entryFileNames: '[name].mjs', chunkFileNames: 'shared.mjs' }
  return write(input, [compiled, sources({ search: 'inlined', backend: 'workerd' }, OPTIONS.target)], output)
}
