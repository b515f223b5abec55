import assert from 'node:assert/strict'
import { test } from 'node:test'
import { InARow } from 'gridplay'
import { random } from '../support/random.mjs'

const WIDE = { rows: 4, cols: 12, winLength: 4, gravity: true }

test('a1 is the bottom left, columns go on from z to aa, and with gravity they count from 1', () => {
  const big = InARow.fromMoves({ rows: 100, cols: 100, winLength: 5 }, 'a1 z2 aa3 cv100')
  assert.deepEqual(
    big.moves().map(({ row, col }) => [row, col]),
    [
      [99, 0],
      [98, 25],
      [97, 26],
      [0, 99],
    ],
  )
  assert.deepEqual(InARow.fromMoves(WIDE, '12 1').moves(), [
    { row: 3, col: 11 },
    { row: 3, col: 0 },
  ])
})

test('fromMoves reads what notation writes, on any board', () => {
  const { below, pick } = random(1)
  for (let round = 0; round < 40; round++) {
    const options = { rows: 5 + below(20), cols: 1 + below(60), winLength: 5, gravity: round % 2 === 0 }
    const game = new InARow(options)
    for (let moves = below(20); moves > 0 && game.state.status === 'playing'; moves--) {
      const { row, col } = pick(game.legalMoves())
      game.play(row, col)
    }
    assert.equal(InARow.fromMoves(options, game.notation()).save(), game.save())
  }
})
