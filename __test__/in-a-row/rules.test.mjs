import assert from 'node:assert/strict'
import { test } from 'node:test'
import { InARow } from 'gridplay'
import { needs, readJsonLines } from '../support/shared-data.mjs'

test('presets have their rules, and options start from them', () => {
  const rules = (options) => Object.values(new InARow(options).options)
  assert.deepEqual(rules('tic-tac-toe'), [3, 3, 3, false, 'wins', 1, 'none', 'standard', 'free', false])
  assert.deepEqual(rules('four-in-a-row'), [10, 10, 4, false, 'wins', 1, 'none', 'standard', 'free', false])
  assert.deepEqual(rules('connect-four'), [6, 7, 4, true, 'wins', 1, 'none', 'standard', 'free', false])
  assert.deepEqual(rules('renju'), [15, 15, 5, false, 'wins', 1, 'refuse', 'standard', 'free', false])
  const varied = { preset: 'gomoku', overline: 'ignored', firstPlayer: 2 }
  assert.deepEqual(rules(varied), [15, 15, 5, false, 'ignored', 2, 'none', 'standard', 'free', false])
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

test('a forfeit is a step that loses the round, with its reason', () => {
  for (const reason of ['timeout', 'abandoned']) {
    const game = InARow.fromMoves('tic-tac-toe', 'a1')
    assert.deepEqual(game.forfeit(1, reason), { ok: true, changed: [] })
    const { status, winner, endReason } = InARow.load(game.save()).state
    assert.deepEqual([status, winner, endReason], ['won', 2, reason])
    assert.deepEqual(game.forfeit(2, reason), { ok: false, code: 'GAME_OVER' })
    game.undo()
    assert.deepEqual([game.state.status, game.notation()], ['playing', 'a1'])
  }
})

test('an agreed draw is a step that ends the round, and is scored as a draw', () => {
  const game = InARow.fromMoves('tic-tac-toe', 'a1')
  const { agreeDraw } = game
  assert.deepEqual(agreeDraw(), { ok: true, changed: [] })
  const drawn = game.state
  assert.deepEqual([drawn.status, drawn.winner, drawn.endReason], ['draw', null, 'agreed'])
  assert.deepEqual([JSON.parse(game.save()).game.steps, InARow.load(game.save()).state], ['p6 d0', drawn])
  for (const moved of [game.agreeDraw(), game.resign(1), game.play(0, 0)]) {
    assert.deepEqual(moved, { ok: false, code: 'GAME_OVER' })
  }
  game.undo()
  assert.deepEqual([game.state.status, game.notation()], ['playing', 'a1'])
  game.redo()
  assert.deepEqual([game.state, InARow.totalScore(drawn)], [drawn, { wins: [0, 0], draws: 1 }])
  game.nextRound()
  assert.deepEqual([game.state.status, game.state.score], ['playing', { wins: [0, 0], draws: 1 }])
})

test('restart keeps the starter and the score, and scores nothing', () => {
  const game = new InARow('tic-tac-toe')
  game.resign(1)
  game.nextRound({ firstPlayer: 2 })
  const start = game.state
  game.play(0, 0)
  game.resign(2)
  game.restart()
  assert.deepEqual([game.state, start.starter, start.score.wins], [start, 2, [0, 1]])
})

test('each winning line is listed from end to end', () => {
  const game = InARow.fromBoard('tic-tac-toe', 'XX.\nOXO\nXOO')
  assert.deepEqual(game.winningLines(), [])
  game.play(0, 2)
  const names = game.winningLines().map((line) => line.map(({ row, col }) => game.cellName(row, col)).join(' '))
  assert.deepEqual(names, ['a3 b3 c3', 'c3 b2 a1'])
})

test('a cell is named as the notation writes a move to it', () => {
  const wide = new InARow({ rows: 12, cols: 30, winLength: 5 })
  assert.deepEqual([wide.cellName(0, 27), new InARow('connect-four').cellName(2, 3)], ['ab12', '4'])
  assert.throws(() => wide.cellName(12, 0), { code: 'OUT_OF_BOUNDS' })
})

test("the steps to a player's turn are those that undo and redo take to get there", () => {
  for (const end of [(game) => game.forfeit(2, 'timeout'), (game) => game.agreeDraw()]) {
    const game = InARow.fromBoard({ preset: 'renju', rows: 1 }, 'X..............')
    for (const step of [() => game.play(0, 5), game.pass, () => game.play(0, 9), end]) step(game)
    do {
      for (const [player, method] of [1, 2].flatMap((side) => ['undo', 'redo'].map((way) => [side, way]))) {
        const walker = game.clone()
        let [steps, isThere] = [0, false]
        while (!isThere && walker[method]().ok)
          [steps, isThere] = [steps + 1, walker.state.status === 'playing' && walker.state.turn === player]
        const told = game.read().call((handle) => handle.stepsToTurn(player, method === 'redo'))
        assert.equal(told, isThere || method === 'redo' ? steps : 0)
      }
    } while (game.undo().ok)
  }
})
