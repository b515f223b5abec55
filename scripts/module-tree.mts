// Compiles js/ into ES modules, a file for a file. Bundlers drop and split code by the file, so this is what lets a page
// leave out the game that it does not use.
import { build, type Plugin } from 'esbuild'
import { existsSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { chosenFile, EXTERNAL, OPTIONS, type Search } from './bundling.mts'
import { root } from './shell.mts'

export interface Tree {
  /** In dist/. */
  folder: string
  extension: string
  search: Search
  target: string
}

/** Where a source goes. All trees share one copy of the wasm. */
export function placeIn({ folder, extension }: Tree, source: string): string {
  const path = relative(root, source)
  if (path.startsWith('build')) return join(root, 'dist', path.replace(/^build/, 'wasm').replace(/\..*/, '.mjs'))
  return join(root, 'dist', folder, path.slice('js/'.length).replace(/\.ts$/, extension))
}

export function importPath(from: string, to: string): string {
  return relative(dirname(from), to)
    .replaceAll('\\', '/')
    .replace(/^(?!\.)/, './')
}

/** The file that a relative import names. */
function sourceFile(folder: string, path: string): string {
  const file = join(folder, `${path}.ts`)
  return existsSync(file) ? file : join(folder, path, 'index.ts')
}

/** Writes these sources, and all that they import. */
export async function buildTree(tree: Tree, sources: string[]): Promise<void> {
  const found = new Set(sources.map((source) => join(root, source)))
  for (const source of found) {
    const outfile = placeIn(tree, source)
    const keepApart: Plugin = {
      name: 'keep-apart',
      setup(bundler) {
        bundler.onResolve({ filter: /^[#.]/ }, ({ path, importer, resolveDir }) => {
          if (importer !== source) return undefined
          const imported = path.startsWith('#') ? chosenFile(path, tree.search) : sourceFile(resolveDir, path)
          found.add(imported)
          return { path: importPath(outfile, placeIn(tree, imported)), external: true }
        })
      },
    }
    await build({
      ...OPTIONS,
      entryPoints: [source],
      outfile,
      format: 'esm',
      target: tree.target,
      supported: { 'dynamic-import': true },
      external: EXTERNAL,
      plugins: [keepApart],
    })
  }
}
