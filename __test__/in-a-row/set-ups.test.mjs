import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { InARow } from 'gridplay'
import { reactive } from 'vue'
import { random } from '../support/random.mjs'
import { randomEndings } from './random-set-ups.mjs'
import { minimax } from './referee.mjs'

const noughts = (board, setUp) => InARow.fromBoard('tic-tac-toe', board, setUp)

test('a position reads back from its diagram and from its cells, with no moves', () => {
  const played = InARow.fromMoves('connect-four', '44536')
  for (const board of [played.ascii(), played.state.cells, reactive(structuredClone(played.state.cells))]) {
    const game = InARow.fromBoard('connect-four', board)
    assert.deepEqual(game.state, { ...played.state, moveCount: 0, lastMove: null, canUndo: false })
    assert.deepEqual([game.moves(), game.notation()], [[], ''])
  }
})

test('the counts tell the turn, or it must be given', () => {
  const turnOf = (top, options, setUp) =>
    InARow.fromBoard({ preset: 'tic-tac-toe', ...options }, `${top}\n...\n...`, setUp).state.turn
  assert.deepEqual([turnOf('XO.'), turnOf('XO.', { firstPlayer: 2 }), turnOf('X..'), turnOf('O..')], [1, 2, 2, 1])
  assert.deepEqual([turnOf('XX.', {}, { turn: 1 }), turnOf('X..', {}, { turn: 1 })], [1, 1])
  assert.throws(() => turnOf('XX.'), { code: 'INVALID_ARGUMENT', message: /turn is missing: 2 pieces against 0/ })
})

test('undo stops at the set-up, and every way to start over goes back to it', () => {
  const game = noughts('XX.\nO..\n...', { turn: 1 })
  const start = game.state
  for (const [again, wins] of [
    ['restart', 0],
    ['nextRound', 1],
    ['restart', 1],
    ['reset', 0],
  ]) {
    game.play(0, 2)
    assert.deepEqual(game.undo(2), { ok: false, code: 'NOTHING_TO_UNDO' })
    game[again](new Event('click'))
    assert.deepEqual(game.state, { ...start, score: { wins: [wins, 0], draws: 0 } }, again)
  }
  game.nextRound({ firstPlayer: 2 })
  const loaded = InARow.load(game.save())
  assert.deepEqual(loaded.state, { ...start, turn: 2, starter: 2 })
  loaded.reset()
  assert.deepEqual(loaded.state, start)
})

test('naming the same starter keeps the turn of a set-up', () => {
  const game = InARow.fromBoard('tic-tac-toe', 'XO.\n...\n...', { turn: 2 })
  game.nextRound({ firstPlayer: game.state.starter })
  assert.deepEqual([game.state.starter, game.state.turn], [1, 2])
})

test('a line on the board, or a full board, is a finished game', async () => {
  const won = noughts('OOO\n...\n...')
  assert.deepEqual([won.state.winner, won.state.endReason, won.state.winningCells.length], [2, 'line', 3])
  assert.deepEqual([won.play(1, 1).code, await won.bestMove()], ['GAME_OVER', null])
  assert.equal(noughts('XOX\nXOO\nOXX').state.endReason, 'full')
})

test('a board that cannot be is refused with its cause', () => {
  const tiny = { rows: 2, cols: 2, winLength: 2, gravity: true }
  const cells = (...rows) => rows.map((row) => Array.from(row, Number))
  for (const [call, code, message] of [
    [() => noughts('XXX\nOOO\n...'), 'INVALID_BOARD', /both players have a line/],
    [() => InARow.fromBoard(tiny, '.X\n..'), 'INVALID_BOARD', /row 0, col 1 has nothing under it/],
    [() => noughts('XO\n..'), 'INVALID_BOARD', /this row has 2 cells, not 3/],
    [() => noughts(cells('120000000')), 'INVALID_BOARD', /expected 3 × 3 cells \(rows × cols\), got 1 × 9/],
    [() => noughts([]), 'INVALID_BOARD', /got 0 × 0/],
    [() => noughts(cells('000', '00', '0000')), 'INVALID_BOARD', /board\[1\] has 2 cells/],
    [() => noughts(cells('000', '003', '000')), 'INVALID_ARGUMENT', /board\[1\]\[2\] must be 0, 1 or 2, got 3/],
    [() => noughts(Array(3)), 'INVALID_ARGUMENT', /board\[0\] must be an array/],
    [() => noughts(Array(2 ** 32 - 1)), 'TOO_LARGE', /board/],
  ]) {
    assert.throws(call, { code, message })
  }
})

test('a version 1 save with fouls, a set-up, a pass and a forfeit opens whole', () => {
  const saved = readFileSync(new URL('../fixtures/in-a-row-set-up-v1.json', import.meta.url), 'utf8')
  const game = InARow.load(saved)
  assert.deepEqual(JSON.parse(game.save()).game, { ...JSON.parse(saved).game, oldThrees: true })
  assert.deepEqual([game.options.fouls, game.notation(), game.ascii()], ['lose', 'f2 pass', 'XX...O\n..OX..'])
  game.redo()
  assert.deepEqual([game.state.winner, game.state.endReason], [1, 'timeout'])
  game.restart()
  assert.deepEqual([game.ascii(), game.state.turn], ['XX....\n..OX..', 2])
})

test('solve, analyze and level 5 agree with minimax on random set-ups under every option', async () => {
  const met = new Set()
  for (const { rules, game, position } of randomEndings(random(1), 150)) {
    const { solve, solveMove } = minimax(rules)
    const where = `${JSON.stringify(rules)}, ${position.turn} to move in\n${game.ascii()}`
    const { move, ...solution } = await game.solve()
    assert.deepEqual(solution, solve(position), where)
    assert.deepEqual(solveMove(position, move), solution, where)
    assert.equal(solveMove(position, await game.bestMove({ seed: 1 })).outcome, solution.outcome, where)
    const verdicts = game.legalMoves().map((legal) => ({ ...solveMove(position, legal), move: legal }))
    assert.deepEqual(await game.analyze(), verdicts, where)
    met.add(`${rules.gravity ? 'gravity' : rules.fouls} ${solution.outcome}`)
  }
  assert.equal(met.size, 12, [...met].join())
})
