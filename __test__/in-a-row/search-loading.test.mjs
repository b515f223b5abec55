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
