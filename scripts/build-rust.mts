// Compiles the binding into build/: the addon with its declarations, and the wasm.
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { buildWasm } from './build-wasm.mts'
import { outputOf, root, runAlongside } from './shell.mts'

const SOURCES = [
  'Cargo.toml',
  'Cargo.lock',
  'build.rs',
  'src',
  'crates',
  'scripts/build-rust.mts',
  'scripts/build-wasm.mts',
  'scripts/pack-wasm.mts',
  'scripts/packing.mts',
  'scripts/wasm-toolchain.mts',
]

function filesUnder(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path]
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)))
}

/** Runs a build unless it has already been run on these sources. */
async function unlessFresh(name: string, build: () => Promise<void>): Promise<void> {
  const hash = createHash('sha256')
  for (const file of SOURCES.flatMap((source) => filesUnder(join(root, source)))) hash.update(readFileSync(file))
  const [stamp, sources] = [join(root, 'build', `${name}.stamp`), hash.digest('hex')]
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === sources) return
  if (outputOf('cargo', ['--version']) === undefined) {
    console.error('Building gridplay needs Rust 1.88 or newer, and cargo is not on the PATH. See https://rustup.rs')
    process.exit(1)
  }
  await build()
  writeFileSync(stamp, sources)
}

function buildAddon(): Promise<void> {
  const options = ['--release', '--platform', '--no-js', '--output-dir', 'build', '--dts', 'binding.d.ts']
  return runAlongside(process.execPath, ['node_modules/@napi-rs/cli/dist/cli.js', 'build', ...options])
}

mkdirSync(join(root, 'build'), { recursive: true })
const only = process.argv[2]
// Side by side, since each ends in link-time optimisation on one core.
await Promise.all([
  only !== 'wasm' && unlessFresh('native', buildAddon),
  only !== 'native' && unlessFresh('wasm', buildWasm),
])
