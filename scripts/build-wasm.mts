// Compiles the binding into one WebAssembly module for each of its features.
import { copyFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { root, runAlongside } from './shell.mts'
import { WASM_MODULES, WASM_TARGET, wasmEnvironment } from './wasm-toolchain.mts'

export async function buildWasm(): Promise<void> {
  // A folder of its own, as Cargo locks one while it builds the addon.
  const folder = resolve(root, process.env.CARGO_TARGET_DIR ?? 'target', 'for-wasm')
  // The places of panics would otherwise name the builder's home.
  const remap = `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), '.cargo')}=`
  const env = { ...wasmEnvironment(), CARGO_ENCODED_RUSTFLAGS: remap }
  const packing: Promise<void>[] = []
  for (const name of WASM_MODULES) {
    const options = ['--profile', 'wasm', '--target', WASM_TARGET, '--target-dir', folder]
    // This module has the solver, and room to trade bytes for its speed.
    if (name === 'minesweeper') options.push('--config', 'profile.wasm.package.gridplay.opt-level="s"')
    await runAlongside('cargo', ['build', '--locked', ...options, '--no-default-features', '--features', name], env)
    copyFileSync(join(folder, WASM_TARGET, 'wasm/gridplay.wasm'), join(root, `build/${name}.wasm`))
    packing.push(runAlongside(process.execPath, ['--import', 'tsx', 'scripts/pack-wasm.mts', name]))
  }
  await Promise.all(packing)
}
