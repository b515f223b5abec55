// The five-in-a-row network on each build: the addon, wasm with SIMD, and wasm without.
import assert from 'node:assert/strict'
import { statSync } from 'node:fs'
import { test } from 'node:test'
import { InARow } from 'gridplay'
import { runScript } from '../support/script.mjs'

const once = { skip: process.env.GRIDPLAY_BACKEND === 'wasm' && 'runs with the native suite' }

/** What a build says of a few short games, and the size of each search module that it compiled for that. */
async function answersOf(module, first = '') {
  const printed = await runScript(`
    ${first}
    const { compile } = WebAssembly
    const sizes = []
    WebAssembly.compile = (bytes) => (sizes.push(bytes.length), compile(bytes))
    const { InARow } = await import('${module}')
    const answers = []
    for (const options of ['gomoku', 'renju', { preset: 'gomoku', overline: 'ignored', cols: 11 }]) {
      answers.push(await InARow.fromMoves(options, 'h8 i9').review())
      answers.push(await InARow.fromMoves(options, 'h8 a1 i9 a15 g10 k1').bestMove({ seed: 1 }))
    }
    console.log(JSON.stringify({ answers, sizes }))`)
  return JSON.parse(printed)
}

test('with a seed and no timeMs, every build judges and moves alike', once, async () => {
  const [own, simd, plain] = await Promise.all([
    answersOf('gridplay'),
    answersOf('gridplay/wasm'),
    answersOf('gridplay/wasm', 'WebAssembly.validate = () => false'),
  ])
  assert.equal(own.answers[0].length, 2)
  assert.deepEqual(simd.answers, own.answers)
  assert.deepEqual(plain.answers, own.answers)
  const sizeOf = (module) => statSync(new URL(`../../wasm-files/${module}.wasm`, import.meta.url)).size
  assert.deepEqual([simd.sizes, plain.sizes], [[sizeOf('search')], [sizeOf('search-whole')]])
})

test(
  'wasm is given the weights at each length of line, with gravity or without, where the addon uses them',
  once,
  async () => {
    const script = (module) => `
    const { InARow } = await import('${module}')
    for (const winLength of [4, 5, 6]) {
      for (const gravity of [false, true]) {
        console.log(JSON.stringify(await InARow.fromMoves({ rows: 9, cols: 9, winLength, gravity }, gravity ? '5' : 'e5').review()))
      }
    }`
    const [own, wasm] = await Promise.all(['gridplay', 'gridplay/wasm'].map((module) => runScript(script(module))))
    assert.equal(own.trim().split('\n').length, 6)
    assert.equal(wasm, own)
  },
)

test('on the empty board Black expects about 0.95 in gomoku, and 0.9 in renju', once, async () => {
  const twentieths = async (preset) => Math.round(20 * (await new InARow(preset).evaluate()).expectedScore)
  assert.deepEqual(await Promise.all(['gomoku', 'renju'].map(twentieths)), [19, 18])
})
