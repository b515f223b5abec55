// Compiles the binding into one WebAssembly module for each of its features, and packs the search's data.
import { buildSync } from 'esbuild'
import { copyFileSync, readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { writePacked } from './packing.mts'
import { root, runAlongside } from './shell.mts'
import { buildsOf, SIMD_FLAG, WASM_MODULES, WASM_TARGET, wasmEnvironment } from './wasm-toolchain.mts'

const SEARCH_DATA = ['book', 'network']

/** As plain JavaScript, since tsx takes ten seconds to read binaryen. From build/, it finds the same root. */
function compilePacker(): string {
  const [source, outfile] = [join(root, 'scripts/pack-wasm.mts'), join(root, 'build/pack-wasm.mjs')]
  buildSync({ entryPoints: [source], outfile, bundle: true, packages: 'external', platform: 'node', format: 'esm' })
  return outfile
}

export async function buildWasm(): Promise<void> {
  // A folder of its own, as Cargo locks one while it builds the addon.
  const folder = resolve(root, process.env.CARGO_TARGET_DIR ?? 'target', 'for-wasm')
  // The places of panics would otherwise name the builder's home.
  const remap = `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), '.cargo')}=`
  const toolchain = wasmEnvironment()
  const packer = compilePacker()
  const packing: Promise<void>[] = []
  for (const feature of WASM_MODULES) {
    const options = ['--profile', 'wasm', '--target', WASM_TARGET, '--target-dir', folder]
    // This module has the solver, and room to trade bytes for its speed.
    if (feature === 'minesweeper') options.push('--config', 'profile.wasm.package.gridplay.opt-level="s"')
    for (const { name, hasSimd } of buildsOf(feature)) {
      const env = { ...toolchain, CARGO_ENCODED_RUSTFLAGS: hasSimd ? `${remap}\x1f${SIMD_FLAG}` : remap }
      await runAlongside(
        'cargo',
        ['build', '--locked', ...options, '--no-default-features', '--features', feature],
        env,
      )
      copyFileSync(join(folder, WASM_TARGET, 'wasm/gridplay.wasm'), join(root, `build/${name}.wasm`))
      packing.push(runAlongside(process.execPath, [packer, name, hasSimd ? 'simd' : '']))
    }
  }
  for (const name of SEARCH_DATA) writePacked(name, readFileSync(join(root, `crates/in-a-row-search/data/${name}.bin`)))
  await Promise.all(packing)
}
