import assert from 'node:assert/strict'
import { test } from 'node:test'
import { InARow } from 'gridplay'
import { needs, readJsonLines } from '../support/shared-data.mjs'

test('presets have their rules, and options start from them', () => {
  const rules = (options) => Object.values(new InARow(options).options)
  assert.deepEqual(rules('tic-tac-toe'), [3, 3, 3, false, 'wins', 1, 'none'])
  assert.deepEqual(rules('four-in-a-row'), [10, 10, 4, false, 'wins', 1, 'none'])
  assert.deepEqual(rules('connect-four'), [6, 7, 4, true, 'wins', 1, 'none'])
  assert.deepEqual(rules('renju'), [15, 15, 5, false, 'wins', 1, 'refuse'])
  const varied = { preset: 'gomoku', overline: 'ignored', firstPlayer: 2 }
  assert.deepEqual(rules(varied), [15, 15, 5, false, 'ignored', 2, 'none'])
})

test('the cases that other games got wrong end rightly', needs('in-a-row-cases.jsonl'), () => {
  for (const { rule, game: preset, moves, ...expected } of readJsonLines('in-a-row-cases.jsonl')) {
    const game = new InARow(preset)
    for (const [row, col] of moves) assert.equal(game.play(row, col).ok, true, rule)
    const { status, winner, winningCells } = game.state
    assert.deepEqual({ status, winner, winningCells: winningCells.length }, expected, rule)
  }
})

test('a seventh piece in a column is refused, and the same player is still to move', () => {
  const game = InARow.fromMoves('connect-four', '111111')
  assert.deepEqual(game.drop(0), { ok: false, code: 'COLUMN_FULL' })
  assert.equal(game.state.turn, 1)
  assert.deepEqual(
    game.legalMoves(),
    [1, 2, 3, 4, 5, 6].map((col) => ({ row: 5, col })),
  )
})

test('after three moves and two undos, player 2 is to move', () => {
  const game = InARow.fromMoves('tic-tac-toe', 'a1 b2 c3')
  game.undo()
  game.undo()
  assert.deepEqual([game.state.turn, game.moves()], [2, [{ row: 2, col: 0 }]])
})

test('six in a row wins at gomoku unless overlines are ignored', () => {
  const play = (overline) => InARow.fromMoves({ preset: 'gomoku', overline }, 'a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1')
  assert.equal(play('wins').state.winningCells.length, 6)
  assert.deepEqual([play('wins').isWinningCell(14, 5), play('wins').isWinningCell(14, 6)], [true, false])
  assert.equal(play('ignored').state.status, 'playing')
})

test('a finished round is scored when the next begins, and an unfinished one is not', () => {
  const game = InARow.fromMoves('tic-tac-toe', 'a3 b3 c3 b2 a2 c2 b1 a1 c1')
  assert.deepEqual(game.state.score, { wins: [0, 0], draws: 0 })
  game.nextRound({ firstPlayer: 2 })
  game.resign(1)
  assert.deepEqual(game.legalMoves(), [])
  game.nextRound()
  game.play(0, 0)
  game.nextRound()
  const { score, turn, moveCount, canUndo } = InARow.load(game.save()).state
  assert.deepEqual([score, turn, moveCount, canUndo], [{ wins: [0, 1], draws: 1 }, 2, 0, false])
  game.reset()
  assert.deepEqual(game.state, new InARow('tic-tac-toe').state)
})

test('drop needs gravity', () => {
  assert.throws(() => new InARow('gomoku').drop(0), { code: 'INVALID_ARGUMENT', message: /gravity/ })
})

test('ascii draws player 1 as X and player 2 as O', () => {
  assert.equal(InARow.fromMoves('tic-tac-toe', 'a1 c2').ascii(), '...\n..O\nX..')
})
