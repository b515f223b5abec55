// Finds or installs a Rust toolchain that has the WebAssembly standard library.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { outputOf, root, run } from './shell.mts'

export const WASM_TARGET = 'wasm32-unknown-unknown'
const CONDA_RUST = '1.96.0'

function hasTarget(rustc: string): boolean {
  const libraries = outputOf(rustc, ['--print', 'target-libdir', '--target', WASM_TARGET])
  return libraries !== undefined && existsSync(libraries)
}

/** The folder that must come first on the PATH to build for wasm, or `undefined` if the usual toolchain can. */
export function wasmToolchain(): string | undefined {
  if (hasTarget('rustc')) return undefined
  const prefix = join(process.env.GRIDPLAY_CACHE ?? join(root, '.cache'), `rust-${CONDA_RUST}`)
  const bin = join(prefix, 'bin')
  if (hasTarget(join(bin, 'rustc'))) return bin

  console.log(`Installing Rust's standard library for ${WASM_TARGET}`)
  if (outputOf('rustup', ['target', 'add', WASM_TARGET]) !== undefined) return undefined
  if (outputOf('micromamba', ['--version']) === undefined) {
    console.error(`The browser build needs that library. Install it with: rustup target add ${WASM_TARGET}`)
    console.error('Where rustup cannot, install micromamba, and the build takes it from conda-forge.')
    process.exit(1)
  }
  const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`]
  run('micromamba', ['create', '--yes', '--quiet', '--prefix', prefix, '--channel', 'conda-forge', ...packages])
  return bin
}
