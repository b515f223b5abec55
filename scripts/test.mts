// Runs the suites that are named, or by default the Rust tests, the JavaScript tests, and the engine's again on wasm.
import { readdirSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { root, run } from './shell.mts'

/** Folders of __test__ that need more than Node and Rust, or wait for real timeouts, and are suites of their own. */
const APART = ['browser', 'install', 'outages']

/** By default Node leaves one idle. One more than there are fills the time that online tests spend waiting. */
const ON_EVERY_CORE = `--test-concurrency=${availableParallelism() + 1}`

function nodeTests(
  wanted: (folder: string, file: string) => boolean,
  env: NodeJS.ProcessEnv,
  ...flags: string[]
): void {
  const files = readdirSync(join(root, '__test__'), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.test.mjs') && !file.includes('node_modules'))
    .filter((file) => wanted(file.split(/[\\/]/)[0] ?? '', file))
    .map((file) => join('__test__', file))
  run(process.execPath, ['--test', '--test-reporter=spec', ...flags, ...files.sort()], env)
}

const isOnline = (folder: string): boolean => folder === 'online'
const isUnit = (folder: string): boolean => !APART.includes(folder)
/** These take half the time of a suite, and little of it is spent in the engine. */
const isAboveEngine = (folder: string, file: string): boolean => isOnline(folder) || file.endsWith('docs.test.mjs')
const isOfEngine = (folder: string, file: string): boolean => isUnit(folder) && !isAboveEngine(folder, file)

const suites = new Map<string, () => void>([
  ['rust', () => run('cargo', ['test', '--locked', '--workspace', '--exclude', 'gridplay', '--tests'])],
  ['native', () => nodeTests(isUnit, { GRIDPLAY_BACKEND: 'native' }, ON_EVERY_CORE)],
  ['wasm', () => nodeTests(isUnit, { GRIDPLAY_BACKEND: 'wasm' }, ON_EVERY_CORE)],
  ['wasm-engine', () => nodeTests(isOfEngine, { GRIDPLAY_BACKEND: 'wasm' }, ON_EVERY_CORE)],
  ['wasm-rest', () => nodeTests(isAboveEngine, { GRIDPLAY_BACKEND: 'wasm' }, ON_EVERY_CORE)],
  // The default suite has these on the memory store.
  ['disk', () => nodeTests(isOnline, { GRIDPLAY_TEST_STORE: 'disk' }, ON_EVERY_CORE)],
  ['redis', () => nodeTests(isOnline, { GRIDPLAY_TEST_STORE: 'redis' }, ON_EVERY_CORE)],
  ['outages', () => nodeTests((folder) => folder === 'outages', {}, '--test-concurrency=2')],
  ['browser', () => nodeTests((folder) => folder === 'browser', {}, '--test-concurrency=1')],
  // The install from git compiles Rust on one core while the other projects take their turns.
  ['install', () => nodeTests((folder) => folder === 'install', {}, '--test-concurrency=2')],
])

for (const name of process.argv.length > 2 ? process.argv.slice(2) : ['rust', 'native', 'wasm-engine']) {
  const suite = suites.get(name)
  if (!suite) {
    console.error(`There is no suite "${name}". The suites are: ${[...suites.keys()].join(', ')}`)
    process.exit(2)
  }
  console.log(`\n== ${name} ==`)
  suite()
}
