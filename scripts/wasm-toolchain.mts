// Finds or installs a Rust toolchain that has the WebAssembly standard library.
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { outputOf, root, run } from './shell.mts'

export const WASM_TARGET = 'wasm32-unknown-unknown'
/** The binding's features, each of which is built into a module. */
export const WASM_MODULES = [
  'search-fast',
  'minesweeper',
  'search-generic',
  'in-a-row',
  'minesweeper-rules',
  'in-a-row-rules',
]
export const SIMD_FLAG = '-Ctarget-feature=+simd128'
const CONDA_RUST = '1.96.0'

/** The builds of a feature. The fast searches have two: a lean one with SIMD, and a whole one without. */
export function buildsOf(feature: string): { name: string; hasSimd: boolean }[] {
  if (feature !== 'search-fast') return [{ name: feature, hasSimd: false }]
  return [
    { name: 'search', hasSimd: true },
    { name: 'search-whole', hasSimd: false },
  ]
}

function hasTarget(rustc: string): boolean {
  const libraries = outputOf(rustc, ['--print', 'target-libdir', '--target', WASM_TARGET])
  return libraries !== undefined && existsSync(libraries)
}

/** The variables with which `cargo` can build for wasm: none if the usual toolchain can. */
export function wasmEnvironment(): NodeJS.ProcessEnv {
  if (hasTarget('rustc')) return {}
  const prefix = join(process.env.GRIDPLAY_CACHE ?? join(root, '.cache'), `rust-${CONDA_RUST}`)
  const bin = join(prefix, 'bin')
  const fromConda = { PATH: `${bin}${delimiter}${process.env.PATH}` }
  if (hasTarget(join(bin, 'rustc'))) return fromConda

  console.log(`Installing Rust's standard library for ${WASM_TARGET}`)
  if (outputOf('rustup', ['target', 'add', WASM_TARGET]) !== undefined) return {}
  if (outputOf('micromamba', ['--version']) === undefined) {
    console.error(`The browser build needs that library. Install it with: rustup target add ${WASM_TARGET}`)
    console.error('Where rustup cannot, install micromamba, and the build takes it from conda-forge.')
    process.exit(1)
  }
  const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`]
  run('micromamba', ['create', '--yes', '--quiet', '--prefix', prefix, '--channel', 'conda-forge', ...packages])
  return fromConda
}
