// Each test has a process of its own, as a module is compiled once.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { runScript } from '../support/script.mjs'

/** The outcomes of two searches of a won position, when `first` is run before the first compilation. */
function searchTwice(first) {
  return runScript(`
    import { InARow } from 'gridplay/wasm'
    const { compile } = WebAssembly
    WebAssembly.compile = async (bytes) => {
      WebAssembly.compile = compile
      ${first}
      return compile(bytes)
    }
    const game = InARow.fromMoves('connect-four', '4444415666')
    const search = () => game.solve({ timeMs: 600_000 }).then(({ outcome }) => outcome, ({ code }) => code)
    console.log(await search(), await search())`)
}

test("the wait for a search's code does not count against timeMs", async () => {
  const anHourPasses = 'const now = performance.now.bind(performance); performance.now = () => now() + 3_600_000'
  assert.equal(await searchTwice(anHourPasses), 'win win')
})

test('after a compilation has failed, the next search tries again', async () => {
  assert.equal(await searchTwice("throw new RangeError('out of memory')"), 'UNAVAILABLE win')
})

test("after init no search fetches or compiles anything, but for the network unless search was 'gomoku'", async () => {
  const offlineAfter = (search) =>
    runScript(`
    import { register } from 'node:module'
    import { InARow } from 'gridplay/wasm'
    await InARow.init({ search: ${search} })
    register('data:text/javascript,export function resolve() { throw new Error("offline") }')
    WebAssembly.compile = () => Promise.reject(new Error('offline'))
    const solve = (...game) => InARow.fromMoves(...game).solve().then(({ outcome }) => outcome, ({ code }) => code)
    console.log(await solve('connect-four', '4444415666'), await solve('gomoku', 'h8 a1 i8 a3 j8 a5'))`)
  assert.deepEqual(await Promise.all(['true', '"gomoku"'].map(offlineAfter)), ['win UNAVAILABLE', 'win win'])
})

test('a win in one is played though no search can be had', async () => {
  const printed = await runScript(`
    import { InARow } from 'gridplay/wasm'
    WebAssembly.compile = () => Promise.reject(new Error('offline'))
    const game = InARow.fromMoves('renju', 'h8 g8 i8 a1 j8 a3 k8 a5')
    const { row, col } = await game.bestMove()
    console.log(game.cellName(row, col), await game.bestMove({ signal: AbortSignal.abort() }).catch(({ name }) => name))`)
  assert.equal(printed, 'l8 AbortError')
})

test('by default a move ends after two seconds by the clock, unless a seed fixes its work', async () => {
  // With no worker the search reads this thread's clock, which gains 10 ms at each reading. With a seed it reads none.
  const printed = await runScript(`
    import { InARow } from 'gridplay/wasm'
    process.getBuiltinModule = undefined
    let now = 0
    performance.now = () => (now += 10)
    const game = InARow.fromMoves('gomoku', 'h8 i9')
    for (const search of [() => game.bestMove(), () => game.bestMove({ seed: 1 })]) {
      const start = now
      await search()
      console.log(now - start)
    }`)
  const [capped, seeded] = printed.split('\n').map(Number)
  assert.ok(capped >= 2000 && capped < 2100 && seeded < 100, printed)
})

test('a time limit ends a search though the clock stands still, as on Cloudflare', async () => {
  const printed = await runScript(`
    import { InARow } from 'gridplay/wasm'
    process.getBuiltinModule = undefined
    performance.now = () => 0
    console.log((await InARow.fromMoves('gomoku', 'h8 i9').solve({ timeMs: 20 })).outcome)`)
  assert.equal(printed, 'unknown')
})
