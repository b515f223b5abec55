// Compiles the binding into one WebAssembly module for each of its features.
import { deflateAsync } from '@gfx/zopfli'
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { root, runAlongside } from './shell.mts'
import { WASM_MODULES, WASM_TARGET, wasmEnvironment } from './wasm-toolchain.mts'

const FEATURES = ['bulk-memory', 'multivalue', 'mutable-globals', 'nontrapping-float-to-int', 'sign-ext']

/** Writes `build/<name>.wasm.txt`, which is what ships. */
async function pack(name: string): Promise<void> {
  const file = join(root, `build/${name}.wasm`)
  const options = ['-Oz', '--converge', ...FEATURES.map((feature) => `--enable-${feature}`)]
  await runAlongside(process.execPath, ['node_modules/binaryen/bin/wasm-opt', file, ...options, '-o', file])
  // Zopfli writes plain deflate, about 5% smaller than zlib's best.
  const deflated = await deflateAsync(readFileSync(file), { numiterations: 3 })
  writeFileSync(`${file}.txt`, Buffer.from(deflated).toString('base64'))
}

export async function buildWasm(): Promise<void> {
  // A folder of its own, as Cargo locks one while it builds the addon.
  const folder = resolve(root, process.env.CARGO_TARGET_DIR ?? 'target', 'for-wasm')
  // The places of panics would otherwise name the builder's home.
  const remap = `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), '.cargo')}=`
  const env = { ...wasmEnvironment(), CARGO_ENCODED_RUSTFLAGS: remap }
  const packing: Promise<void>[] = []
  for (const name of WASM_MODULES) {
    const options = ['--profile', 'wasm', '--target', WASM_TARGET, '--target-dir', folder]
    await runAlongside('cargo', ['build', '--locked', ...options, '--no-default-features', '--features', name], env)
    copyFileSync(join(folder, WASM_TARGET, 'wasm/gridplay.wasm'), join(root, `build/${name}.wasm`))
    packing.push(pack(name))
  }
  await Promise.all(packing)
}
