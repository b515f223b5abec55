// How well the computer plays and what it proves. The engine's tests check both against minimax.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { InARow } from 'gridplay'
import { InARow as WasmInARow } from 'gridplay/wasm'

/** The game after two levels play it out, the first of them as player 1. */
async function playOut(game, levels, seed) {
  while (game.state.status === 'playing') {
    const level = levels[game.state.turn - 1]
    const { row, col } = await game.bestMove({ level, seed: `${seed} ${game.state.moveCount}` })
    assert.ok(game.play(row, col).ok)
  }
  return game
}

test('every level from 2 up blocks a four with one open end, even with no time', async () => {
  const game = InARow.fromMoves('gomoku', 'h8 g8 i8 a1 j8 a3 k8')
  for (const level of [2, 3, 4, 5]) {
    assert.deepEqual(await game.bestMove({ level, timeMs: 0 }), { row: 7, col: 11 })
  }
})

test('every level from 2 up wins at once rather than block', async () => {
  const game = InARow.fromMoves('connect-four', '171717')
  for (const level of [2, 3, 4, 5]) {
    assert.deepEqual(await game.bestMove({ level, timeMs: 0 }), { row: 2, col: 0 })
  }
})

test('a move that makes six is a win only where overlines count', async () => {
  const moves = 'a8 a1 b8 c1 c8 e1 e8 g1 f8 i1'
  const six = InARow.fromMoves('gomoku', moves)
  assert.deepEqual(await six.solve(), { outcome: 'win', plies: 1, move: { row: 7, col: 3 } })
  const exact = InARow.fromMoves({ preset: 'gomoku', overline: 'ignored' }, moves)
  assert.notEqual((await exact.solve({ timeMs: 20 })).plies, 1)
})

test('level 5 never loses tic-tac-toe, whatever the other side does', async () => {
  let games = 0
  async function explore(game, computer) {
    const { status, turn, winner } = game.state
    if (status !== 'playing') {
      games++
      return assert.notEqual(winner, 3 - computer, game.notation())
    }
    for (const { row, col } of turn === computer ? [await game.bestMove({ seed: games })] : game.legalMoves()) {
      game.play(row, col)
      await explore(game, computer)
      game.undo()
    }
  }
  for (const computer of [1, 2]) await explore(new InARow('tic-tac-toe'), computer)
  assert.ok(games > 400, `${games} games`)
})

test('level 5 moving first wins four in a row against every level', async () => {
  for (const level of [1, 2, 3, 4, 5]) {
    const game = await playOut(new InARow('four-in-a-row'), [5, level], level)
    assert.equal(game.state.winner, 1, game.notation())
  }
})

test('seeded games are the same on both builds', async () => {
  for (const options of ['gomoku', 'connect-four', { rows: 9, cols: 9, winLength: 6, overline: 'ignored' }]) {
    const games = [InARow, WasmInARow].map((Game) => playOut(new Game(options), [3, 4], 'builds'))
    const [here, onWasm] = await Promise.all(games)
    assert.equal(here.notation(), onWasm.notation())
  }
})

test('the known values of empty boards are proven within the default budget', async () => {
  const known = {
    draw: ['3,3,3', '4,4,4', '5,4,4', '5,5,4'],
    win: ['4,3,3', '4,4,3', '6,5,4', '10,10,4'],
  }
  for (const [outcome, sizes] of Object.entries(known)) {
    for (const size of sizes) {
      const [cols, rows, winLength] = size.split(',').map(Number)
      assert.equal((await new InARow({ rows, cols, winLength }).solve()).outcome, outcome, size)
    }
  }
})

test('an open three is a proven win, and the empty gomoku board is unknown', async () => {
  const { outcome, plies } = await InARow.fromMoves('gomoku', 'h8 a1 i8 a15 j8 o1').solve()
  assert.deepEqual([outcome, plies], ['win', 3])
  assert.deepEqual(await new InARow('gomoku').solve({ timeMs: 20 }), { outcome: 'unknown', plies: null, move: null })
})

test('only the centre holds tic-tac-toe after a corner', async () => {
  const verdicts = await InARow.fromMoves('tic-tac-toe', 'a1').analyze()
  assert.equal(verdicts.length, 8)
  for (const { move, outcome, plies } of verdicts) {
    assert.deepEqual([outcome, plies], move.row === 1 && move.col === 1 ? ['draw', null] : ['loss', 6])
  }
})
