// Runs rustfmt and clippy on every crate, and on the code that only the wasm build compiles.
import { outputOf, run } from './shell.mts'
import { buildsOf, SIMD_FLAG, WASM_MODULES, WASM_TARGET, wasmEnvironment } from './wasm-toolchain.mts'

const DENY = ['--', '--deny', 'warnings']
/** Its peer crate brings a neural network library, which takes minutes to compile. */
const FORMAT_ONLY = 'bench/minesweeper/ms-toollib/Cargo.toml'

for (const manifest of outputOf('git', ['ls-files', '*Cargo.toml'])?.split('\n') ?? ['Cargo.toml']) {
  run('cargo', ['fmt', '--check', '--manifest-path', manifest])
  if (manifest === FORMAT_ONLY) continue
  const scope = ['--all-targets', '--all-features', '--manifest-path', manifest, '--target-dir', 'target']
  run('cargo', ['clippy', '--locked', ...scope, ...DENY])
}
for (const name of WASM_MODULES) {
  const scope = ['--target', WASM_TARGET, '--no-default-features', '--features', name]
  for (const { hasSimd } of buildsOf(name)) {
    run('cargo', ['clippy', '--locked', ...scope, ...DENY], {
      ...wasmEnvironment(),
      RUSTFLAGS: hasSimd ? SIMD_FLAG : '',
    })
  }
}
