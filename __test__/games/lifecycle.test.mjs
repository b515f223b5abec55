import assert from 'node:assert/strict'
import { createRequire } from 'node:module'
import { test } from 'node:test'
import { backend, GameError, InARow, init, Minesweeper } from 'gridplay'
import * as wasm from 'gridplay/wasm'
import { runScript } from '../support/script.mjs'

function assertDeeplyFrozen(value) {
  if (typeof value !== 'object' || value === null) return
  assert.ok(Object.isFrozen(value), JSON.stringify(value))
  Object.values(value).forEach(assertDeeplyFrozen)
}

test('the suite runs on the build that it is meant to', async () => {
  await Promise.all([init(), wasm.init()])
  assert.deepEqual([backend(), wasm.backend()], [process.env.GRIDPLAY_BACKEND ?? 'native', 'wasm'])
})

test('import and require share their classes, and every entry knows a GameError', () => {
  assert.equal(createRequire(import.meta.url)('gridplay').InARow, InARow)
  assert.throws(() => new wasm.InARow('chess'), GameError)
  assert.equal(new Error('other') instanceof GameError, false)
})

test('state and options are frozen throughout, and JSON gives the state', () => {
  for (const game of [new Minesweeper({ seed: 'secret' }), InARow.fromMoves('connect-four', '1212121')]) {
    assertDeeplyFrozen(game.state)
    assertDeeplyFrozen(game.options)
    assert.deepEqual(JSON.parse(JSON.stringify(game)), game.state)
    assert.deepEqual(Object.keys(game), ['revision'])
  }
})

test('a snapshot after many unread moves shares the rows that they left alone', () => {
  const game = new InARow('gomoku')
  const before = game.state
  for (const row of [1, 2, 9]) game.play(row, 0)
  const fresh = game.state.cells.flatMap((row, index) => (row === before.cells[index] ? [] : [index]))
  assert.deepEqual([fresh, before.cells[1][0]], [[1, 2, 9], 0])
})

test('a subscriber hears each change until it unsubscribes, and no refusal', () => {
  const game = new InARow('tic-tac-toe')
  const heard = []
  const unsubscribe = game.subscribe((state) => heard.push(state.moveCount))
  game.play(0, 0)
  game.play(0, 0)
  game.clone().play(1, 1)
  game.undo()
  game.redo()
  game.reset()
  unsubscribe()
  game.play(1, 1)
  assert.deepEqual([heard, game.revision], [[1, 0, 1, 0], 5])
})

test('a subscriber may play a whole long game, and the others hear every state in order', () => {
  const game = new InARow({ rows: 100, cols: 100, winLength: 100, gravity: true })
  const heard = []
  game.subscribe(({ moveCount }) => moveCount < 6000 && game.drop(Math.floor(moveCount / 100)))
  game.subscribe(({ moveCount }) => heard.push(moveCount))
  game.drop(0)
  assert.deepEqual(
    heard,
    Array.from({ length: 6000 }, (_, index) => index + 1),
  )
})

test('a subscriber that throws undoes nothing and silences no one', () => {
  const game = new InARow('tic-tac-toe')
  const heard = []
  game.subscribe(() => assert.fail('broken listener'))
  game.subscribe((state) => heard.push(state.moveCount))
  for (const col of [0, 1]) assert.throws(() => game.play(0, col), /broken listener/)
  assert.deepEqual(heard, [1, 2])
})

test('a disposed game throws, and cannot reach the game that takes its place', () => {
  const game = new Minesweeper()
  assert.equal(game.state.rows, game.options.rows)
  game.dispose()
  game.dispose()
  const [next, other] = [new Minesweeper('expert'), new Minesweeper('intermediate')]
  for (const use of [
    () => game.state,
    () => game.options,
    () => game.reveal(0, 0),
    () => game.clone(),
    game.undo,
    game.reset,
  ]) {
    assert.throws(use, { name: 'GameError', code: 'DISPOSED' })
  }
  assert.deepEqual([next.state.status, next.state.cols, other.state.cols], ['ready', 30, 16])
})

test('games that are dropped give their memory back, and those kept play on', async () => {
  // Kept alive, these boards would take 1.6 GB.
  const output = await runScript(
    `import { setTimeout } from 'node:timers/promises'
    import { Minesweeper } from 'gridplay'
    const kept = Minesweeper.fromBoard('*.')
    for (let count = 0; count < 400; count++) {
      new Minesweeper({ rows: 2048, cols: 2048 })
      if (count % 10 === 0) await setTimeout(1, gc())
    }
    console.log(kept.reveal(0, 1).ok, process.memoryUsage.rss() < 600e6)`,
    ['--expose-gc'],
  )
  assert.equal(output, 'true true')
})
