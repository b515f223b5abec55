// Runs rustfmt and clippy on every crate, and on the code that only the wasm build compiles.
import { outputOf, run } from './shell.mts'
import { WASM_TARGET, wasmEnvironment } from './wasm-toolchain.mts'

const DENY = ['--', '--deny', 'warnings']

for (const manifest of outputOf('git', ['ls-files', '*Cargo.toml'])?.split('\n') ?? ['Cargo.toml']) {
  run('cargo', ['fmt', '--check', '--manifest-path', manifest])
  run('cargo', ['clippy', '--locked', '--all-targets', '--manifest-path', manifest, '--target-dir', 'target', ...DENY])
}
run('cargo', ['clippy', '--locked', '--target', WASM_TARGET, ...DENY], wasmEnvironment())
