import assert from 'node:assert/strict'
import { test } from 'node:test'
import { GameError } from 'gridplay'
import { MineSweeper } from 'gridplay/compat'
import { computed, reactive, ref } from 'vue'
import { needs, readJsonLines } from '../support/shared-data.mjs'

const GAMES = 'traces/class-minesweeper.jsonl'
const FAULTS = 'traces/faults.jsonl'

const bits = (game, field) =>
  game.boardList
    .flat()
    .map((cell) => Number(cell[field]))
    .join('')
const values = (game) =>
  game.boardList
    .flat()
    .map(({ value }) => (value === -1 ? '*' : value))
    .join('')

/** Plays `calls`, then lets the mocked clock run until the end has been announced. */
function replay(t, { size, mines, calls }) {
  const outcomes = []
  const game = new MineSweeper(size, { mineIndexes: mines, onEnd: (outcome) => outcomes.push(outcome) })
  for (const [name, x, y] of calls) game[name](x, y)
  t.mock.timers.tick(200)
  const [isRevealed, isFlagged] = [bits(game, 'isRevealed'), bits(game, 'isFlagged')]
  return { values: values(game), isRevealed, isFlagged, outcome: outcomes.join() || 'playing' }
}

function fault(name) {
  return readJsonLines(FAULTS).find((line) => line.game === 'class-minesweeper' && line.fault === name)
}

// . . *
// . . .
// . . .
const CORNER = { size: 3, mines: [2] }
const cornerGame = (options) => new MineSweeper(CORNER.size, { mineIndexes: CORNER.mines, ...options })

test.beforeEach((t) => t.mock.timers.enable({ apis: ['setTimeout'] }))

test('the 200 recorded games match cell for cell, flags included', needs(GAMES), (t) => {
  const games = readJsonLines(GAMES)
  assert.equal(games.length, 200)
  for (const { size, mines, calls, ...recorded } of games) assert.deepEqual(replay(t, { size, mines, calls }), recorded)
})

test('a flood over 99 × 99 cells does not overflow the stack', needs(FAULTS), (t) => {
  const { input, correct } = fault('flood-stack-overflow')
  const { isRevealed, outcome } = replay(t, input)
  assert.deepEqual({ revealedCount: isRevealed.replaceAll('0', '').length, outcome }, correct)
})

test("a cell's own x and y stay the transpose of the methods' arguments", needs(FAULTS), (t) => {
  const { input, got } = fault('cell-xy-transposed')
  const { x, y } = new MineSweeper(input.size).boardList[input.cell.row][input.cell.col]
  const { isRevealed, outcome } = replay(t, input)
  assert.deepEqual({ cellXY: [x, y], isRevealed, outcome }, got)
})

test('coordinates given as strings are an error, not half a flood', needs(FAULTS), (t) => {
  assert.throws(() => replay(t, fault('string-coordinates-stop-flood').input), { code: 'INVALID_ARGUMENT' })
})

test('a board has `size` mines from the start, and every cell has exactly the five fields', () => {
  const game = new MineSweeper(7)
  assert.equal(values(game).length, 49)
  assert.equal(values(game).match(/\*/g).length, 7)
  assert.deepEqual(cornerGame().boardList[0][2], { x: 0, y: 2, value: -1, isRevealed: false, isFlagged: false })
})

test('a flag stops no flood and stays; a win neither reveals nor flags the mines', (t) => {
  assert.deepEqual(
    replay(t, {
      ...CORNER,
      calls: [
        ['flagCell', 1, 0],
        ['revealCell', 0, 2],
      ],
    }),
    {
      values: '01*011000',
      isRevealed: '110111111',
      isFlagged: '010000000',
      outcome: 'won',
    },
  )
})

test('a flagged mine loses, and later calls do nothing', (t) => {
  const calls = [
    ['flagCell', 2, 0],
    ['revealCell', 2, 0],
    ['revealCell', 0, 2],
    ['flagCell', 0, 0],
  ]
  assert.deepEqual(replay(t, { ...CORNER, calls }), {
    values: '01*011000',
    isRevealed: '001000000',
    isFlagged: '001000000',
    outcome: 'lost',
  })
})

test('the end is alerted once, after 200 ms, unless onEnd takes its place', (t) => {
  const alerts = []
  globalThis.alert = (text) => alerts.push(text)
  t.after(() => delete globalThis.alert)
  cornerGame().revealCell(2, 0)
  cornerGame().revealCell(0, 2)
  cornerGame({ onEnd() {} }).revealCell(0, 2)
  t.mock.timers.tick(199)
  assert.deepEqual(alerts, [])
  t.mock.timers.tick(1)
  assert.deepEqual(alerts, ['游戏失败！！！！', '游戏胜利！！！！'])
})

for (const [held, wrap] of [
  ['by itself', (game) => game],
  ['in ref()', (game) => ref(game).value],
  ['in reactive()', reactive],
]) {
  test(`${held}, the board is reactive, and a held cell is live until resetGame`, () => {
    const game = wrap(cornerGame())
    const cell = game.boardList[0][1]
    const heldCell = computed(() => [cell.isFlagged, cell.isRevealed])
    const board = computed(() => bits(game, 'isRevealed'))
    assert.deepEqual([heldCell.value, board.value], [[false, false], '000000000'])
    game.flagCell(1, 0)
    game.revealCell(1, 0)
    assert.deepEqual([heldCell.value, board.value], [[true, true], '010000000'])
    game.resetGame()
    assert.deepEqual([heldCell.value, board.value], [[true, true], '000000000'])
  })
}

test('a seed decides each board in turn, and resetGame lays new mines', () => {
  const [one, other] = [new MineSweeper(9, { seed: 1 }), new MineSweeper(9, { seed: '1' })]
  const first = values(one)
  assert.equal(values(other), first)
  one.resetGame()
  other.resetGame()
  assert.equal(values(one), values(other))
  assert.notEqual(values(one), first)
})

test('after given mines and a loss, resetGame lays `size` mines and play goes on', () => {
  const game = cornerGame()
  game.revealCell(2, 0)
  game.resetGame()
  game.flagCell(0, 0)
  assert.equal(values(game).match(/\*/g).length, 3)
  assert.equal(bits(game, 'isFlagged'), '100000000')
})

test('bad input is a GameError that names its cause', () => {
  const game = cornerGame()
  for (const [call, code, message] of [
    [() => new MineSweeper('9'), 'INVALID_ARGUMENT', /size must be an integer, got "9"/],
    [() => new MineSweeper(1), 'INVALID_ARGUMENT', /size must be at least 2, got 1/],
    [() => new MineSweeper(1e6), 'TOO_LARGE', /1000000/],
    [() => new MineSweeper(3, { onend() {} }), 'INVALID_ARGUMENT', /unknown option "onend"/],
    [() => new MineSweeper(3, { onEnd: 'won' }), 'INVALID_ARGUMENT', /onEnd must be a function/],
    [() => new MineSweeper(3, { mineIndexes: null }), 'INVALID_ARGUMENT', /mineIndexes must be an array/],
    [() => game.revealCell(3, 0), 'OUT_OF_BOUNDS', /from 0 to 2, got 3 and 0/],
    [() => game.flagCell(0, -1), 'OUT_OF_BOUNDS', /got 0 and -1/],
    [() => game.flagCell(0.5, 0), 'INVALID_ARGUMENT', /x must be an integer/],
  ]) {
    assert.throws(call, GameError)
    assert.throws(call, { code, message })
  }
  assert.equal(bits(game, 'isRevealed') + bits(game, 'isFlagged'), '0'.repeat(18))
})
