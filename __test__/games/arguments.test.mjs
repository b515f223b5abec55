import assert from 'node:assert/strict'
import { test } from 'node:test'
import { inspect } from 'node:util'
import { runInNewContext } from 'node:vm'
import { GameError, InARow, Minesweeper } from 'gridplay'
import { reactive, readonly } from 'vue'

const HOSTILE = [
  NaN,
  1.5,
  -1,
  2 ** 32 + 1,
  1e300,
  Infinity,
  '1',
  '',
  null,
  1n,
  true,
  Symbol('s'),
  [],
  {},
  () => 1,
  new Map(),
  Object.create(null),
]

const isObject = (value) => inspect(value).endsWith('{}') && !(value instanceof Map)
const isString = (value) => typeof value === 'string'
const isBoolean = (value) => typeof value === 'boolean'
const isSeed = (value) => isString(value) || Number.isSafeInteger(value)
const isTime = (value) => typeof value === 'number' && value >= 0

const mines = Minesweeper.fromBoard('*..\n...\n..*')
const four = InARow.fromMoves('connect-four', '44')
mines.reveal(0, 1)
const list = { rows: 3, cols: 3, mineIndexes: [0] }
const single = { rows: 1, cols: 1, winLength: 1 }
const option = (name, call, fine) => [name, (value) => call({ [name]: value }), fine]
const cellMethod = (game, method) => [
  ['row', (value) => game[method](value, 0)],
  ['col', (value) => game[method](0, value)],
]

/** Each argument: what its errors must name, a call that passes it, and which hostile values are in fact fine. */
const ARGUMENTS = [
  ['options|preset', (value) => new Minesweeper(value), isObject],
  ['options|preset|rows', (value) => new InARow(value)],
  ...['preset', 'rows', 'cols', 'mines', 'firstClick'].map((name) =>
    option(name, (options) => new Minesweeper(options)),
  ),
  ...['flood', 'noGuess'].map((name) => option(name, (options) => new Minesweeper(options), isBoolean)),
  ...['preset', 'rows', 'cols', 'winLength', 'overline', 'firstPlayer', 'fouls'].map((name) =>
    option(name, (options) => new InARow({ preset: 'gomoku', ...options })),
  ),
  option('gravity', (options) => new InARow({ preset: 'gomoku', ...options }), isBoolean),
  option('seed', (options) => new Minesweeper(options), isSeed),
  option('seed', (options) => mines.reset(options), isSeed),
  ['options', (value) => mines.reset(value), isObject],
  ['board|rows', (value) => Minesweeper.fromBoard(value), (value) => value === '1'],
  ...['rows', 'cols'].map((name) => option(name, (size) => Minesweeper.fromBoard({ ...list, ...size }))),
  option('mineIndexes', (mines) => Minesweeper.fromBoard({ ...list, ...mines }), Array.isArray),
  ['[iI]ndex', (value) => Minesweeper.fromBoard({ ...list, mineIndexes: [value] })],
  option('flood', (options) => Minesweeper.fromBoard(list, options), isBoolean),
  ['format', (value) => mines.exportBoard(value)],
  ['position|board', (value) => Minesweeper.probabilitiesOf(value, 0), (value) => value === '1'],
  ['mines', (value) => Minesweeper.probabilitiesOf('1H\nHH', value)],
  ...['reveal', 'toggleFlag', 'chord'].flatMap((method) => cellMethod(mines, method)),
  ...['play', 'isWinningCell', 'cellName'].flatMap((method) => cellMethod(four, method)),
  ['col', (value) => four.drop(value)],
  ['player', (value) => four.resign(value)],
  ['player', (value) => four.forfeit(value, 'timeout')],
  ['reason', (value) => four.forfeit(1, value)],
  ['board|line|rows', (value) => InARow.fromBoard('tic-tac-toe', value)],
  ['board|rows', (value) => InARow.fromBoard(single, [value])],
  ['board', (value) => InARow.fromBoard(single, [[value]])],
  ['setUp', (value) => InARow.fromBoard(single, '.', value), isObject],
  option('turn', (setUp) => InARow.fromBoard(single, '.', setUp)),
  ['options', (value) => four.nextRound(value), isObject],
  option('firstPlayer', (options) => four.nextRound(options)),
  ['moves', (value) => InARow.fromMoves('connect-four', value), isString],
  ...[mines, four].flatMap((game) => [
    ['n', (value) => game.undo(value), (value) => value === 2 ** 32 + 1],
    ['n', (value) => game.redo(value), (value) => value === 2 ** 32 + 1],
    ['listener', (value) => game.subscribe(value), (value) => typeof value === 'function'],
    ['save', (value) => game.constructor.load(value)],
  ]),
  ...['bestMove', 'solve', 'analyze', 'evaluate', 'review'].flatMap((method) => [
    ['options', (value) => four[method](value), isObject],
    option('timeMs', (options) => four[method](options), isTime),
    option('signal', (options) => four[method](options)),
  ]),
  ...['evaluate', 'review'].map((method) =>
    option(
      'onProgress',
      (options) => four[method](options),
      (value) => typeof value === 'function',
    ),
  ),
  option(
    'lines',
    (options) => four.evaluate(options),
    (value) => typeof value === 'number' && value > 2,
  ),
  option('level', (options) => four.bestMove(options)),
  option('seed', (options) => four.bestMove(options), isSeed),
]

test('every argument refuses every wrong value by name, and the games are unharmed', async () => {
  const snapshot = () => [mines.save(), mines.revision, four.save(), four.revision]
  const before = snapshot()
  for (const [name, call, isFine] of ARGUMENTS) {
    for (const value of HOSTILE.filter((value) => !isFine?.(value))) {
      const names = (error) =>
        error instanceof GameError && /^[A-Z_]+$/.test(error.code) && new RegExp(name).test(error.message)
      await assert.rejects(async () => call(value), names, `${name} = ${inspect(value)} in ${call}`)
    }
  }
  assert.deepEqual(snapshot(), before)
  assert.deepEqual([mines.clone().reveal(1, 1).changed, four.clone().drop(0).changed], [[4], [35]])
})

test('an error names the argument, the value and what is allowed', () => {
  for (const [call, code, message] of [
    [() => mines.reveal('1', 0), 'INVALID_ARGUMENT', 'row must be an integer, got "1"'],
    [() => mines.reveal(0), 'INVALID_ARGUMENT', 'col must be an integer, got undefined'],
    [() => four.drop(2 ** 32 + 1), 'OUT_OF_BOUNDS', 'col must be from 0 to 6, got 4294967297'],
    [
      () => new Minesweeper('hard'),
      'INVALID_ARGUMENT',
      'preset must be "beginner", "intermediate" or "expert", got "hard"',
    ],
    [() => new Minesweeper({ mines: 81 }), 'INVALID_ARGUMENT', 'mines must be from 0 to 80 on a 9 × 9 board, got 81'],
    [() => new Minesweeper({ noGuess: true, firstClick: 'any' }), 'INVALID_ARGUMENT', /with noGuess, firstClick/],
    [() => new InARow({ rows: 3, cols: 3 }), 'INVALID_ARGUMENT', /^winLength is missing/],
    [() => new InARow({ rows: 3, cols: 3, winLength: 4 }), 'INVALID_ARGUMENT', /from 1 to 3 on a 3 × 3 board, got 4/],
    [
      () => new Minesweeper({ width: 9 }),
      'INVALID_ARGUMENT',
      /^unknown option "width" in options; known are preset, rows/,
    ],
    [() => mines.reset(JSON.parse('{"__proto__":1}')), 'INVALID_ARGUMENT', /unknown option "__proto__"/],
  ]) {
    assert.throws(call, { name: 'GameError', code, message })
  }
})

test('async methods reject, and never throw', async () => {
  await assert.rejects(four.solve({ level: 1 }), { code: 'INVALID_ARGUMENT', message: /unknown option "level"/ })
})

test('a count of steps too large for 32 bits does not wrap', () => {
  assert.deepEqual(four.undo(2 ** 32 + 1), { ok: false, code: 'NOTHING_TO_UNDO' })
  assert.deepEqual(four.undo(0), { ok: true, changed: [] })
})

test("options work inside Vue's proxies and from another realm", async () => {
  for (const wrap of [reactive, readonly, (value) => runInNewContext(`(${JSON.stringify(value)})`)]) {
    assert.equal(new Minesweeper(wrap({ preset: 'expert', seed: 1 })).options.cols, 30)
    assert.equal(Minesweeper.fromBoard(wrap({ ...list }), wrap({ flood: false })).reveal(2, 2).changed.length, 1)
    assert.equal(typeof (await new InARow(wrap({ preset: 'tic-tac-toe' })).bestMove(wrap({ level: 1 }))).row, 'number')
  }
  assert.equal(new InARow(four.options).options.gravity, true)
})

test('methods serve as event handlers, even when called with no `this`', () => {
  const game = four.clone()
  const { undo, redo, nextRound, reset } = game
  const click = new Event('click')
  assert.deepEqual([undo(click).changed, redo(click).changed], [[31], [31]])
  game.resign(2)
  nextRound(click)
  assert.deepEqual(game.state.score.wins, [1, 0])
  reset(click)
  assert.deepEqual(game.state.score.wins, [0, 0])
})
