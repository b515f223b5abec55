import assert from 'node:assert/strict'
import { test } from 'node:test'
import { ComputerPlayer, InARow } from 'gridplay'
import { random } from '../support/random.mjs'
import { needs, readJsonLines } from '../support/shared-data.mjs'
import { randomRules, randomSetUp } from './random-set-ups.mjs'
import { forbiddenMoves, play, points } from './referee.mjs'

const LOSING = { preset: 'renju', fouls: 'lose' }
/** Black is to move, and the only block of White's four, g7, is a double three. */
const TRAP = 'h8 g6 f6 g5 f7 g4 h7 g3 g2 a1'

const pointOf = (name) => [15 - Number(name.slice(1)), name.charCodeAt(0) - 97]
const fouls = (game) =>
  Object.fromEntries(game.forbiddenMoves().map(({ row, col, reason }) => [game.cellName(row, col), reason]))

function composed(black, white = [], options = 'renju', turn = 1) {
  const cells = Array.from({ length: 15 }, () => Array(15).fill(0))
  for (const [index, names] of [black, white].entries()) {
    for (const [row, col] of names.map(pointOf)) cells[row][col] = index + 1
  }
  return InARow.fromBoard(options, cells, { turn })
}

test('the composed diagrams have their forbidden points', needs('gomoku/forbidden-composed.jsonl'), () => {
  for (const { black, white, forbidden, allowed, complete } of readJsonLines('gomoku/forbidden-composed.jsonl')) {
    const game = composed(black, white)
    const found = fouls(game)
    if (complete) assert.deepEqual(found, forbidden, game.ascii())
    for (const [name, reason] of Object.entries(forbidden)) assert.equal(found[name], reason, game.ascii())
    for (const name of allowed) assert.equal(game.clone().play(...pointOf(name)).ok, true, game.ascii())
    assert.deepEqual(game.forbiddenMoves(), forbiddenMoves(game.state.cells, 1), game.ascii())
  }
})

test('the crowded positions have their forbidden points', needs('gomoku/forbidden-random.jsonl'), () => {
  for (const [index, { moves, forbidden }] of readJsonLines('gomoku/forbidden-random.jsonl').entries()) {
    const game = InARow.fromMoves('renju', moves)
    assert.deepEqual(Object.keys(fouls(game)).sort(), forbidden.sort(), moves)
    assert.equal(game.legalMoves().length, 225 - game.state.moveCount - forbidden.length)
    if (index % 16 === 0) assert.deepEqual(game.forbiddenMoves(), forbiddenMoves(game.state.cells, 1), moves)
  }
})

test('random games agree with the referee through passes, undo, redo and saves', () => {
  const met = new Set()
  for (let seed = 0; seed < 60; seed++) {
    const dice = random(seed)
    // Double threes need room, and a full board needs little.
    const [size, room] = seed % 3 === 0 ? [{ rows: 9, cols: 9 }, 55] : [{}, 4 + dice.below(20)]
    const rules = { ...randomRules(dice, dice.pick(['refuse', 'lose'])), ...size }
    let { game, position } = randomSetUp(dice, rules, room)
    for (let step = 0; step < 12; step++) {
      const forbidden = position.end ? [] : forbiddenMoves(position.cells, position.black)
      assert.deepEqual(game.forbiddenMoves(), forbidden, `seed ${seed}`)
      forbidden.forEach(({ reason }) => met.add(reason))
      const empty = points(position.cells).filter(({ row, col }) => position.cells[row][col] === 0)
      const point = dice.pick([null, dice.pick(forbidden), dice.pick(empty), dice.pick(empty), dice.pick(empty)])
      const [before, next] = [game.state, play(rules, position, point)]
      const result = point ? game.play(point.row, point.col) : game.pass()
      met.add(result.code ?? game.state.endReason ?? 'playing')
      if (typeof next === 'string') {
        assert.deepEqual([result, game.state], [{ ok: false, code: next }, before], `seed ${seed}`)
        continue
      }
      position = next
      game = InARow.load(game.save())
      assert.deepEqual(game.undo().changed, result.changed)
      assert.deepEqual(game.state, { ...before, canRedo: true }, `seed ${seed}`)
      game.redo()
      const { cells, turn, starter, passed, winner, endReason } = game.state
      const end = endReason && { end: { winner, endReason } }
      assert.deepEqual({ cells, turn, black: starter, passed, ...end }, position, `seed ${seed}`)
    }
  }
  const all = 'FORBIDDEN GAME_OVER double-four double-three foul full line overline passed playing'
  assert.equal([...met].sort().join(' '), all)
})

test('a foul is refused or loses, as the option says', () => {
  const [refusing, losing] = ['renju', LOSING].map((options) => InARow.fromMoves(options, TRAP))
  const isLegal = (game) => game.legalMoves().some(({ row, col }) => game.cellName(row, col) === 'g7')
  assert.deepEqual([isLegal(refusing), isLegal(losing)], [false, true])
  assert.deepEqual(refusing.play(...pointOf('g7')), { ok: false, code: 'FORBIDDEN' })
  assert.deepEqual(losing.play(...pointOf('g7')), { ok: true, changed: [126] })
  assert.deepEqual([losing.state.winner, losing.state.endReason, losing.winningLines()], [2, 'foul', []])
  assert.throws(() => InARow.fromMoves('renju', `${TRAP} g7`), { code: 'INVALID_BOARD', message: /move 11 .* foul/ })
})

test('a five outranks a foul, and only White wins with six', () => {
  const five = composed(['d8', 'e8', 'f8', 'g8', 'h9', 'h10', 'i9', 'j10'])
  five.play(...pointOf('h8'))
  assert.equal(five.state.winner, 1)
  const six = ['a1', 'b1', 'c1', 'e1', 'f1']
  assert.deepEqual(fouls(composed(six)), { d1: 'overline' })
  const white = composed([], six, 'renju', 2)
  white.play(...pointOf('d1'))
  assert.equal(white.state.winningCells.length, 6)
})

test('a three counts only if the move that makes it a straight four is legal, and no five', () => {
  const cross = ['h9', 'g8', 'i8', 'h7']
  assert.equal(fouls(composed(cross)).h8, 'double-three')
  // The row can only grow on f8, which is an overline in the first case and a five in the second.
  const column = ['f5', 'f6', 'f7', 'f9']
  assert.equal(fouls(composed([...cross, ...column, 'f10'], ['k8'])).h8, undefined)
  assert.equal(fouls(composed([...cross, ...column], ['k8'])).h8, undefined)
  // The diagonal through k5 can only grow on h8, which is thus legal.
  assert.equal(fouls(composed([...cross, ...column, 'i7', 'j6', 'l5', 'm5'], ['k8', 'm3'])).k5, 'double-three')
})

test('fouls bind whoever opened the round, and are listed whoever is to move', () => {
  const game = new InARow('renju')
  game.nextRound({ firstPlayer: 2 })
  for (const name of TRAP.split(' ').slice(0, -1)) game.play(...pointOf(name))
  assert.deepEqual([game.state.starter, game.state.turn, fouls(game).g7], [2, 1, 'double-three'])
  assert.equal(game.play(...pointOf('g7')).ok, true)
  assert.deepEqual(InARow.fromMoves('gomoku', TRAP).forbiddenMoves(), [])
})

test('fouls need a line of five and no gravity, and a pass needs fouls', () => {
  for (const options of [{ winLength: 4 }, { gravity: true }]) {
    assert.throws(() => new InARow({ preset: 'renju', ...options }), {
      code: 'INVALID_ARGUMENT',
      message: /fouls need/,
    })
  }
  assert.throws(() => new InARow('gomoku').pass(), { code: 'INVALID_ARGUMENT', message: /fouls/ })
})

test('a pass is in the notation but is no piece, and two in a row draw', () => {
  const game = InARow.fromMoves('renju', 'h8 pass i9 PASS')
  assert.deepEqual([game.state.moveCount, game.moves().length, game.state.passed], [2, 2, true])
  const { pass } = game
  assert.deepEqual(pass(new Event('click')), { ok: true, changed: [] })
  assert.deepEqual([game.state.status, game.state.endReason], ['draw', 'passed'])
  assert.equal(game.notation(), 'h8 pass i9 pass pass')
})

test('Black loses where the only block is a foul, and no level plays it', async () => {
  for (const options of ['renju', LOSING]) {
    const game = InARow.fromMoves(options, TRAP)
    const { outcome, plies } = await game.solve()
    assert.deepEqual([outcome, plies], ['loss', 2])
    for (const level of [1, 2, 3, 4, 5]) {
      const { row, col } = await game.bestMove({ level, seed: level })
      assert.equal(fouls(game)[game.cellName(row, col)], undefined)
    }
  }
})

test('as White the upper levels force a foul', async () => {
  const game = InARow.fromMoves('renju', 'h8 g3 f6 g5 f7 g4 g2 a1 h7')
  for (const level of [3, 4, 5]) {
    const { row, col } = await game.bestMove({ level, seed: level })
    assert.equal(game.cellName(row, col), 'g6')
  }
})

test('no level plays a foul in crowded games', async () => {
  for (let seed = 0; seed < 25; seed++) {
    const dice = random(seed)
    const { game } = randomSetUp(dice, randomRules(dice, 'lose'), 14)
    while (game.state.status === 'playing') {
      const move = await game.bestMove({ level: 1 + (seed % 5), seed })
      assert.equal((move ? game.play(move.row, move.col) : game.pass()).ok, true)
    }
    assert.notEqual(game.state.endReason, 'foul', `seed ${seed}`)
  }
})

test('the computer passes where every point is a foul, and its undo goes back over the pass', async () => {
  const game = InARow.fromBoard({ ...LOSING, rows: 1, cols: 8 }, 'XXX.XXO.', { turn: 2 })
  const computer = new ComputerPlayer(game, { player: 1 })
  game.play(0, 7)
  await new Promise((resolve) => game.subscribe(resolve))
  assert.equal(game.notation(), 'h1 pass')
  assert.deepEqual([computer.undo().changed, game.state.canUndo], [[7], false])
})
