import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Minesweeper } from 'gridplay'
import { Minesweeper as WasmMinesweeper } from 'gridplay/wasm'
import { needs, readJsonLines } from '../support/shared-data.mjs'

/** A game drawn as text, without flood: `*` a mine, `.` a closed safe cell, `o` an open one. */
function drawn(...rows) {
  const game = Minesweeper.fromBoard(rows.join('\n').replaceAll('o', '.'), { flood: false })
  rows.forEach((line, row) => [...line].forEach((symbol, col) => symbol === 'o' && game.reveal(row, col)))
  return game
}

function follow(game, { row, col, action }) {
  return action === 'reveal' ? game.reveal(row, col) : game.toggleFlag(row, col)
}

const rounded = ({ values }) => Array.from(values, (value) => Math.round(value * 1e9) / 1e9)
/** A hint, with its reason's kind for the whole of that, which the boards' tests check. */
function hintOf(game) {
  const hint = game.hint()
  return { ...hint, reason: hint.reason.kind }
}

const certainly = (move) => ({
  certain: true,
  mineProbability: 0,
  because: [],
  usesMineCount: false,
  mines: [],
  ...move,
})

test('probabilities match the reference on 100 expert positions', needs('minesweeper/positions.jsonl'), () => {
  const positions = readJsonLines('minesweeper/positions.jsonl')
  assert.equal(positions.length, 100)
  for (const { position, mines, probabilities } of positions) {
    const { values, exact } = Minesweeper.probabilitiesOf(position.join('\n'), mines)
    assert.ok(exact)
    assert.equal(values.length, probabilities.length)
    values.forEach((value, cell) => assert.ok(Math.abs(value - probabilities[cell]) < 1e-10, `${position} at ${cell}`))
  }
})

test('the mine count comes from the argument, else the size line, else one cell in five', () => {
  assert.deepEqual(rounded(Minesweeper.probabilitiesOf('6x1x1\nH1H1HH')), [0, 0, 1, 0, 0, 0])
  assert.deepEqual(rounded(Minesweeper.probabilitiesOf('6x1x1\nH1H1HH', 3)), [1, 0, 0, 0, 1, 1])
  assert.deepEqual(rounded(Minesweeper.probabilitiesOf('H1H1HH')), [0.2, 0, 0.8, 0, 0.2, 0.2])
})

test('a known mine is trusted and counted, and a flag is neither', () => {
  assert.deepEqual(rounded(Minesweeper.probabilitiesOf('M1HHH', 2)), [1, 0, 0, 0.5, 0.5])
  assert.deepEqual(rounded(Minesweeper.probabilitiesOf('F1HHH', 1)), [0.5, 0, 0.5, 0, 0])
})

test('a position that no layout fits, or a bad count, is a coded error', () => {
  for (const [position, mines] of [['2H'], ['1H0'], ['M0'], ['1H', 0], ['1HH', 3], ['MH', 0], ['H', 2 ** 40]]) {
    assert.throws(() => Minesweeper.probabilitiesOf(position, mines), { name: 'GameError', code: 'INVALID_BOARD' })
  }
  for (const [position, mines] of [['H', -1], ['H', 0.5], ['H', '1'], [7]]) {
    assert.throws(() => Minesweeper.probabilitiesOf(position, mines), { name: 'GameError', code: 'INVALID_ARGUMENT' })
  }
})

test('probabilities are even before the first click, and show the mines at the end', () => {
  assert.deepEqual(rounded(new Minesweeper({ rows: 2, cols: 2, mines: 1 }).probabilities()), Array(4).fill(0.25))
  const game = drawn('*o.**')
  game.toggleFlag(0, 4)
  game.reveal(0, 0)
  assert.deepEqual(game.probabilities(), { values: Float64Array.of(1, 0, 0, 1, 1), exact: true })
})

test('a hint names the numbers that force it', () => {
  const hint = hintOf(drawn('ooo', '.*.', '*.*'))
  assert.deepEqual(
    hint,
    certainly({ row: 1, col: hint.col, action: 'reveal', because: hint.col ? [0, 1] : [1, 2], reason: 'overlap' }),
  )
  assert.deepEqual(
    hintOf(drawn('o*.*')),
    certainly({ row: 0, col: 1, action: 'flag', mineProbability: 1, because: [0], mines: [1], reason: 'crowded' }),
  )
})

test('a wrong flag does not mislead a hint', () => {
  const game = drawn('o*o.*.')
  game.toggleFlag(0, 3)
  assert.deepEqual(
    hintOf(game),
    certainly({ row: 0, col: 3, action: 'unflag', because: [0, 2], mines: [1], reason: 'satisfied' }),
  )
})

test('an ending that only the mine count decides gets a certain hint that says so', () => {
  const hint = hintOf(drawn('*o..'))
  assert.deepEqual(
    hint,
    certainly({ row: 0, col: 3, action: 'reveal', because: [1], usesMineCount: true, reason: 'mine-count' }),
  )
})

test('with nothing certain, a hint is a guess with its risk', () => {
  const { action, certain, mineProbability, because } = drawn('oo*', 'oo.').hint()
  assert.deepEqual([action, certain, mineProbability, because], ['reveal', false, 0.5, []])
})

test('the first hint is certain only where the rules promise a safe click', () => {
  assert.deepEqual(hintOf(new Minesweeper('expert')), certainly({ reason: 'start', row: 3, col: 3, action: 'reveal' }))
  assert.deepEqual(
    hintOf(new Minesweeper({ firstClick: 'safe' })),
    certainly({ reason: 'start', row: 0, col: 0, action: 'reveal' }),
  )
  const { certain, mineProbability } = new Minesweeper({ firstClick: 'any' }).hint()
  assert.ok(!certain && Math.abs(mineProbability - 10 / 81) < 1e-12)
})

test('after a restart, hints and autoplay begin at the cell that the mines were laid around', () => {
  const game = new Minesweeper({ preset: 'expert', noGuess: true, seed: 1 })
  game.reveal(15, 20)
  game.restart()
  game.toggleFlag(15, 20)
  assert.deepEqual(hintOf(game), certainly({ reason: 'start', row: 15, col: 20, action: 'unflag' }))
  assert.equal(game.autoplay(), 'won')
})

test('certain hints alone win a no-guess board, with or without flood', () => {
  for (const flood of [true, false]) {
    const game = new Minesweeper({ preset: 'expert', noGuess: true, flood, seed: 'hints' })
    for (let hint = game.hint(); hint; hint = game.hint()) assert.ok(hint.certain && follow(game, hint).ok)
    assert.equal(game.state.status, 'won')
  }
})

test('a no-guess board that cannot be found is refused, and never hinted at', () => {
  const game = new Minesweeper({ rows: 2, cols: 2, mines: 1, noGuess: true })
  assert.deepEqual(game.reveal(0, 0), { ok: false, code: 'NO_GUESS_FAILED' })
  assert.equal(game.hint(), null)
  assert.throws(() => game.autoplay(), { name: 'GameError', code: 'NO_GUESS_FAILED' })
  assert.deepEqual([game.state.status, game.layout()], ['ready', null])
})

test('autoplay announces one change, can be undone, and does nothing once the game has ended', () => {
  const game = new Minesweeper({ seed: 'autoplay' })
  const [ready, seen] = [game.ascii(), []]
  game.subscribe((state) => seen.push(state.status))
  const result = game.autoplay()
  assert.deepEqual([game.autoplay(), game.hint(), seen], [result, null, [result]])
  assert.ok(game.undo(game.stats().clicks).ok)
  assert.equal(game.ascii(), ready)
})

test('a board of a million cells is generated, surveyed, hinted at and won', () => {
  const game = new Minesweeper({ rows: 1000, cols: 1000, mines: 150_000, noGuess: true, seed: 1 })
  follow(game, game.hint())
  const { values, exact } = game.probabilities()
  assert.ok(exact && Math.abs(values.reduce((sum, value) => sum + value) - 150_000) < 1e-3)
  assert.ok(game.hint().certain)
  assert.equal(game.autoplay(), 'won')
})

test('both builds lay the same no-guess boards, give the same odds and play the same games', () => {
  for (let seed = 0; seed < 60; seed++) {
    const options = { preset: 'expert', seed, ...(seed % 3 === 0 && { noGuess: true, mines: 99 + 2 * seed }) }
    const [ours, wasm] = [Minesweeper, WasmMinesweeper].map((Game) => {
      const game = new Game(options)
      game.reveal(seed % 16, seed % 30)
      return [game.layout(), game.probabilities(), game.hint(), game.autoplay(), game.save()]
    })
    assert.deepEqual(ours, wasm)
  }
})
