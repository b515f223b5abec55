// Compiles the binding into one WebAssembly module for each of its features, and packs the network's weights.
import { buildSync } from 'esbuild'
import { copyFileSync, readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { writePacked } from './packing.mts'
import { root, runAlongside } from './shell.mts'
import { buildsOf, SIMD_FLAG, WASM_MODULES, WASM_TARGET, wasmEnvironment } from './wasm-toolchain.mts'

const WEIGHTS = 'crates/in-a-row-search/src/network/weights.bin'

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
  for (const name of WASM_MODULES) {
    const options = ['--profile', 'wasm', '--target', WASM_TARGET, '--target-dir', folder]
    // This module has the solver, and room to trade bytes for its speed.
    if (name === 'minesweeper') options.push('--config', 'profile.wasm.package.gridplay.opt-level="s"')
    for (const { file, hasSimd } of buildsOf(name)) {
      const env = { ...toolchain, CARGO_ENCODED_RUSTFLAGS: hasSimd ? `${remap}\x1f${SIMD_FLAG}` : remap }
      await runAlongside('cargo', ['build', '--locked', ...options, '--no-default-features', '--features', name], env)
      copyFileSync(join(folder, WASM_TARGET, 'wasm/gridplay.wasm'), file)
    }
    packing.push(runAlongside(process.execPath, [packer, name]))
  }
  writePacked('search-gomoku', readFileSync(join(root, WEIGHTS)))
  await Promise.all(packing)
}
