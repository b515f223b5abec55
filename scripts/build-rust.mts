// Compiles the binding into build/: the addon with its declarations, and the wasm.
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { outputOf, root, run } from './shell.mts'
import { WASM_TARGET, wasmEnvironment } from './wasm-toolchain.mts'

const SOURCES = [
  'Cargo.toml',
  'Cargo.lock',
  'build.rs',
  'src',
  'engine/Cargo.toml',
  'engine/src',
  'scripts/build-rust.mts',
]

function filesUnder(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path]
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)))
}

/** Runs a build unless it has already been run on these sources. */
function unlessFresh(name: string, build: () => void): void {
  const hash = createHash('sha256')
  for (const file of SOURCES.flatMap((source) => filesUnder(join(root, source)))) hash.update(readFileSync(file))
  const [stamp, sources] = [join(root, 'build', `${name}.stamp`), hash.digest('hex')]
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === sources) return
  if (outputOf('cargo', ['--version']) === undefined) {
    console.error('Building gridplay needs Rust 1.88 or newer, and cargo is not on the PATH. See https://rustup.rs')
    process.exit(1)
  }
  build()
  writeFileSync(stamp, sources)
}

function buildAddon(): void {
  const options = ['--release', '--platform', '--no-js', '--output-dir', 'build', '--dts', 'binding.d.ts']
  run(process.execPath, ['node_modules/@napi-rs/cli/dist/cli.js', 'build', ...options])
}

function buildWasm(): void {
  run('cargo', ['build', '--locked', '--profile', 'wasm', '--target', WASM_TARGET], wasmEnvironment())
  const compiled = resolve(root, process.env.CARGO_TARGET_DIR ?? 'target', WASM_TARGET, 'wasm/gridplay.wasm')
  const features = ['bulk-memory', 'multivalue', 'nontrapping-float-to-int', 'reference-types', 'sign-ext']
  const options = ['-Os', ...features.map((feature) => `--enable-${feature}`), '-o', 'build/gridplay.wasm']
  run(process.execPath, ['node_modules/binaryen/bin/wasm-opt', compiled, ...options])
}

mkdirSync(join(root, 'build'), { recursive: true })
const only = process.argv[2]
if (only !== 'wasm') unlessFresh('native', buildAddon)
if (only !== 'native') unlessFresh('wasm', buildWasm)
