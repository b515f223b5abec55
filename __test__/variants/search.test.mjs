// The engine's tests check the generic search against trying all moves, and `bench/variants.mjs` measures its strength.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { ComputerPlayer, InARow } from 'gridplay'
import * as light from 'gridplay/rules'
import { InARow as WasmInARow } from 'gridplay/wasm'
import { until } from '../support/online.mjs'
import { random } from '../support/random.mjs'
import { MISERE, randomGame, RULES, SWAP2 } from './games.mjs'

const nameOf = (game, { row, col }) => game.cellName(row, col)

test('misère tic-tac-toe is a draw, which only the centre keeps', async () => {
  const game = new InARow(MISERE)
  assert.deepEqual((await game.analyze()).map(({ outcome }) => outcome[0]).join(''), 'lllldllll')
  assert.deepEqual(await game.solve(), { outcome: 'draw', plies: null, move: { row: 1, col: 1 } })
})

test('vanishing tic-tac-toe is won in 13 plies, from the middle of a side', async () => {
  const game = new InARow('vanishing-tic-tac-toe')
  const { plies, candidates } = await game.evaluate({ lines: Infinity })
  const wins = candidates.filter(({ outcome }) => outcome === 'win')
  assert.deepEqual([plies, wins.map(({ move }) => nameOf(game, move)).sort()], [13, ['a2', 'b1', 'b3', 'c2']])
  assert.equal(InARow.fromMoves(game.options, wins[0].line.map((move) => nameOf(game, move)).join(' ')).state.winner, 1)
})

test('a seed gives one move on both builds, under every rule', async () => {
  for (const [index, options] of RULES.entries()) {
    const game = randomGame(options, random(index), 7)
    for (const level of [1, 3]) {
      const [one, other] = await Promise.all(
        [game, WasmInARow.load(game.save())].map((it) => it.bestMove({ level, seed: index })),
      )
      assert.deepEqual(one, other)
    }
  }
})

test('every rule is evaluated and reviewed, with legal lines and for the right player', async () => {
  for (const [index, options] of RULES.entries()) {
    const game = randomGame(options, random(index))
    const marks = await game.review({ timeMs: 1 })
    const steps = game.history()
    assert.deepEqual(
      marks.map(({ move, player }) => ({ kind: 'play', ...move, player, undone: false })),
      steps,
    )
    assert.equal(marks.at(-1).after, { null: 0.5, [marks.at(-1).player]: 1 }[game.state.winner] ?? 0)
    for (const played of [0, 3, steps.length - 1]) {
      game.goTo(played)
      const { candidates } = await game.evaluate({ lines: 3, timeMs: 5 })
      assert.equal(candidates.length, Math.min(3, game.legalMoves().length))
      for (const { line } of candidates) {
        const copy = game.clone()
        assert.ok(line.every(({ row, col }) => copy.play(row, col).ok))
      }
    }
  }
})

test('at Connect6 both pieces of a turn count for their player', async () => {
  const game = InARow.fromMoves({ preset: 'connect6', rows: 2, cols: 8 }, 'b2 a1 c1 c2 d2 e1 g1 e2')
  assert.deepEqual([game.state.piecesLeft, game.play(0, 5).ok, game.state.turn], [1, true, 2])
  const { outcome, plies } = await InARow.fromMoves(game.options, `${game.notation()} b1 d1`).solve()
  assert.deepEqual([outcome, plies], ['win', 1])
  const marks = await InARow.fromMoves(game.options, `${game.notation()} a2 b1 g2`).review()
  assert.deepEqual(
    marks.slice(-3).map(({ player, after }) => [player, after]),
    [
      [2, 0.5],
      [2, 0],
      [1, 1],
    ],
  )
})

test('the middle is no mistake, and the computer answers near it', async () => {
  for (const [preset, middle] of [
    ['caro', 7],
    ['connect6', 9],
  ]) {
    const game = new InARow(preset)
    game.play(middle, middle)
    assert.match((await game.review())[0].verdict, /best|good/)
    for (let seed = 0; seed < 4; seed++) {
      const { row, col } = await game.bestMove({ level: 3, seed })
      assert.ok(Math.max(Math.abs(row - middle), Math.abs(col - middle)) <= 3, `${row}, ${col}`)
    }
  }
})

test('a caro five may be stopped at its far end', async () => {
  const game = InARow.fromBoard({ preset: 'caro', rows: 1, cols: 14 }, '.OXXXX........', { turn: 2 })
  const saves = (await game.analyze()).filter(({ plies }) => plies !== 2)
  assert.deepEqual(
    saves.map(({ move }) => move.col),
    [6, 7],
  )
})

test('under Swap2 the computer takes the better side, and proves nothing while pieces are placed', async () => {
  const [forBlack, forWhite] = ['h8 a1 i9', 'a1 h8 o15'].map((moves) => InARow.fromMoves(SWAP2, moves))
  assert.equal(await forBlack.bestMove({ level: 1 }), 'swap')
  assert.ok((await forWhite.bestMove({ level: 1 })).row >= 0)
  const { expectedScore, candidates } = await forBlack.evaluate()
  assert.ok(expectedScore > 0.5 && candidates[0].expectedScore < 0.5)
  forBlack.undo()
  assert.equal((await forBlack.solve()).outcome, 'unknown')
})

test('under Swap2 the last piece that the computer places leaves an even choice', async () => {
  const game = InARow.fromMoves(SWAP2, 'c14 c13')
  const { row, col } = await game.bestMove({ seed: 1 })
  game.play(row, col)
  assert.ok((await game.evaluate()).expectedScore < 0.65)
})

test('a computer player takes whole turns, and undo goes back by them', async () => {
  const game = new light.InARow({ preset: 'connect6', rows: 9, cols: 9 })
  const computer = new ComputerPlayer(game, { player: 1, level: 2 })
  await until(() => game.state.turn === 2)
  for (const { row, col } of game.legalMoves().slice(0, 2)) game.play(row, col)
  await until(() => game.state.moveCount === 5)
  computer.undo()
  assert.deepEqual([game.state.moveCount, game.state.piecesLeft, computer.canUndo], [1, 2, false])
  computer.redo()
  computer.stop()
  assert.deepEqual([game.state.moveCount, game.state.turn], [5, 2])
})

test('a computer player swaps, and keeps its number', async () => {
  const game = InARow.fromMoves(SWAP2, 'h8 a1 i9')
  const computer = new ComputerPlayer(game, { player: 2, level: 2 })
  assert.deepEqual(game.defer(), { ok: false, code: 'NOT_YOUR_TURN' })
  await until(() => !computer.state.thinking)
  computer.stop()
  assert.deepEqual([game.notation(), game.state.starter, game.state.turn], ['h8 a1 i9 swap', 2, 1])
})
