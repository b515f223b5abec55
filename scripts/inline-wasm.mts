// The esbuild plugin that puts the wasm build into a bundle, in as few bytes as it can.
import { deflateAsync } from '@gfx/zopfli'
import type { Plugin } from 'esbuild'
import { readFileSync } from 'node:fs'
import { minify } from 'terser'

/** A line of emnapi's tables of functions, such as `napi_create_date: napi_create_date,`. */
const TABLE_LINE = /^ +((?:napi|node_api|_?emnapi)_\w+): \w+,?\n/gm

/**
 * emnapi implements all of Node-API inside one function, where no bundler shakes it. This takes what the wasm does not
 * import out of its tables, and lets Terser drop the code that nothing then refers to. A function dropped wrongly
 * would fail every instantiation.
 */
async function trimEmnapi(path: string, wasm: Uint8Array<ArrayBuffer>): Promise<string> {
  const imported = new Set(WebAssembly.Module.imports(new WebAssembly.Module(wasm)).map(({ name }) => name))
  const source = readFileSync(path, 'utf8').replace(TABLE_LINE, (line, name: string) =>
    imported.has(name) ? line : '',
  )
  const compress = { defaults: false, unused: true, dead_code: true, side_effects: true, passes: 2 }
  const { code = '' } = await minify(source, { module: true, mangle: false, compress })
  return code
}

/** Supplies `#wasm`, deflated and in base 64, and as much of emnapi as that wasm needs. */
export async function inlineWasm(path: string): Promise<Plugin> {
  const wasm = readFileSync(path)
  // Zopfli writes plain deflate, about 5% smaller than zlib's best.
  const deflated = Buffer.from(await deflateAsync(wasm, { numiterations: 3 })).toString('base64')
  let emnapi: Promise<string> | undefined
  return {
    name: 'inline-wasm',
    setup(bundler) {
      bundler.onResolve({ filter: /^#wasm$/ }, () => ({ path: 'gridplay.wasm', namespace: 'inline' }))
      bundler.onLoad({ filter: /./, namespace: 'inline' }, () => ({ contents: deflated, loader: 'text' }))
      bundler.onLoad({ filter: /emnapi-core\.esm-bundler\.js$/ }, async (file) => ({
        contents: await (emnapi ??= trimEmnapi(file.path, wasm)),
      }))
    },
  }
}
