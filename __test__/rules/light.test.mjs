// The classes of `gridplay/rules` beside those of `gridplay`.
import assert from 'node:assert/strict'
import { readdirSync, readFileSync } from 'node:fs'
import { test } from 'node:test'
import * as whole from 'gridplay'
import { readRecord, writeRecord } from 'gridplay/records'
import * as rules from 'gridplay/rules'
import { random } from '../support/random.mjs'

const [full, light] = [{ ...whole }, { ...rules }]
const NAMES_GRIDPLAY = /needs the class from 'gridplay'/

/** What a call gives or throws, as plain data. */
function outcome(call) {
  try {
    return JSON.stringify(call())
  } catch ({ code, message }) {
    return `${code}: ${message}`
  }
}

const GAMES = {
  InARow: {
    options: ['tic-tac-toe', 'connect-four', { preset: 'renju', rows: 7, cols: 7, fouls: 'lose', firstPlayer: 2 }],
    methods: 'play play play play play play drop pass resign agreeDraw nextRound cellName isWinningCell'.split(' '),
    readers: 'legalMoves forbiddenMoves moves winningLines notation'.split(' '),
  },
  Minesweeper: {
    options: [
      { seed: '\ufeff雷', rows: 6, cols: 6, mines: 4 },
      { seed: 2, rows: 5, cols: 7, mines: 3, firstClick: 'any', flags: 'soft', win: 'open-and-flag' },
      { seed: 3, start: { row: 1, col: 1 }, flood: false },
    ],
    methods: 'reveal reveal reveal chord toggleFlag cycleMark flagChord neighbours'.split(' '),
    readers: ['layout', 'stats'],
  },
}

for (const [name, { options, methods, readers }] of Object.entries(GAMES)) {
  test(`${name} gives the same results and errors from either entry, and its saves pass both ways`, () => {
    const { below, pick } = random(20)
    const seen = new Set()
    for (const given of options) {
      let games = [new light[name](given), new full[name](given)]
      for (let step = 0; step < 1500; step++) {
        const method = below(8) ? pick(methods) : pick(['undo', 'redo', 'undo', 'restart'])
        const args = below(200) ? [below(8) - 1, below(7)] : ['1', 0.5]
        const show = (game) => [
          outcome(() => (step % 100 === 99 ? game.reset() : game[method](...args))),
          outcome(() => [game.state, game.options, game.seed, game.black, game.ascii(), game.save()]),
          ...readers.map((reader) => outcome(() => game[reader]())),
        ]
        assert.deepEqual(...games.map(show))
        seen.add(games[0].state.status)
        if (step % 7 === 0) games = [light[name].load(games[1].save()).clone(), full[name].load(games[0].save())]
      }
    }
    assert.ok(seen.has('playing') && (seen.has('won') || seen.has('lost')), String([...seen]))
  })

  test(`a light ${name} refuses record, and a recorded save, and names gridplay`, () => {
    const recorded = { preset: name === 'InARow' ? 'gomoku' : 'expert', record: true }
    assert.throws(() => new light[name](recorded), { code: 'INVALID_ARGUMENT', message: NAMES_GRIDPLAY })
    const saved = new full[name](recorded).save()
    assert.throws(() => light[name].load(saved), { code: 'INVALID_SAVE', message: NAMES_GRIDPLAY })
    const game = new light[name]({ ...recorded, record: false })
    assert.throws(() => game.elapsed(), { code: 'INVALID_ARGUMENT', message: /record: true.*'gridplay'/ })
  })
}

test('a light Minesweeper refuses noGuess, in options and in a save', () => {
  assert.throws(() => new light.Minesweeper({ noGuess: true }), { code: 'INVALID_ARGUMENT', message: NAMES_GRIDPLAY })
  const game = new full.Minesweeper({ noGuess: true })
  game.reveal(4, 4)
  assert.throws(() => light.Minesweeper.load(game.save()), { code: 'INVALID_SAVE', message: NAMES_GRIDPLAY })
})

test('fromBoard takes cells and a list of mines, and refuses text and MBF', () => {
  const cells = [
    [1, 0, 0],
    [0, 2, 0],
    [0, 0, 1],
  ]
  const list = { rows: 2, cols: 3, mineIndexes: [0, 5] }
  const savesOf = ({ InARow, Minesweeper }) =>
    [InARow.fromBoard('tic-tac-toe', cells), Minesweeper.fromBoard(list, { flags: 'mark' })].map((game) => game.save())
  assert.deepEqual(savesOf(light), savesOf(full))
  const mbf = full.Minesweeper.fromBoard(list).exportBoard('mbf')
  for (const call of [
    () => light.InARow.fromBoard('tic-tac-toe', 'X..\n.O.\n...'),
    ...['*..', mbf, mbf.buffer].map((board) => () => light.Minesweeper.fromBoard(board)),
  ]) {
    assert.throws(call, { code: 'INVALID_ARGUMENT', message: NAMES_GRIDPLAY })
  }
})

test('the light classes lack only the solver, the searches, replays and files', () => {
  const membersOf = (object) =>
    object === Object.prototype || object === Function.prototype
      ? []
      : [...Object.getOwnPropertyNames(object), ...membersOf(Object.getPrototypeOf(object))]
  const lacks = (name) =>
    [
      ...membersOf(full[name]).filter((key) => !(key in light[name])),
      ...membersOf(full[name].prototype).filter((key) => !(key in light[name].prototype)),
    ].join(' ')
  assert.equal(lacks('InARow'), 'fromMoves replay verify totalScore bestMove solve analyze evaluate review opener wipe')
  assert.equal(
    lacks('Minesweeper'),
    'replay verify probabilitiesOf layMines exportBoard probabilities hint autoplay review',
  )
  assert.deepEqual(
    Object.keys(full).filter((key) => !(key in light)),
    ['Replay'],
  )
})

test('every stored save that needs no more than the rules opens in them as it does in gridplay', () => {
  const saves = new Set()
  const collect = (_, value) => {
    if (typeof value === 'string' && value.startsWith('{"format":"gridplay",')) saves.add(value)
    if (value?.format === 'gridplay') saves.add(JSON.stringify(value))
    return value
  }
  const folder = new URL('../fixtures/', import.meta.url)
  for (const file of readdirSync(folder).filter((each) => each.endsWith('.json'))) {
    JSON.parse(readFileSync(new URL(file, folder), 'utf8'), collect)
  }
  const opened = [...saves].filter((saved) => {
    const name = JSON.parse(saved).game.type === 'in-a-row' ? 'InARow' : 'Minesweeper'
    const game = full[name].load(saved)
    if (game.options.record || game.options.noGuess) return false
    assert.equal(light[name].load(saved).save(), game.save())
    return true
  })
  assert.ok(opened.length >= 4, String(opened.length))
})

test('a ComputerPlayer plays a light game as it plays a full one, and holds its side', async () => {
  const replies = await Promise.all(
    [light, full].flatMap(({ InARow, ComputerPlayer }) =>
      ['tic-tac-toe', 'connect-four', 'gomoku'].map(async (preset) => {
        const game = new InARow(preset)
        const computer = new ComputerPlayer(game, { player: 2, level: preset === 'gomoku' ? 3 : 5, seed: 1 })
        game.play(game.options.rows - 1, 2)
        assert.equal(game.play(game.options.rows - 1, 0).code, 'NOT_YOUR_TURN')
        await new Promise((resolve) => game.subscribe(resolve))
        computer.stop()
        return game.notation()
      }),
    ),
  )
  assert.deepEqual(replies.slice(0, 3), replies.slice(3))
})

test('the rest of the package takes a light game', () => {
  const game = new light.InARow('gomoku')
  game.play(7, 7)
  assert.equal(readRecord(writeRecord(game, 'sgf'))[0].notation(), 'h8')

  const recorded = new full.Minesweeper({ seed: 5, record: true })
  recorded.reveal(4, 4)
  const verifyOn = (seed) => full.Minesweeper.verify(recorded.recording(), new light.Minesweeper({ seed })).ok
  assert.deepEqual([verifyOn(5), verifyOn(6)], [true, false])

  const text = light.createSerializer(light.InARow).serialize({ game })
  const classOf = (...classes) => light.createSerializer(...classes).deserialize(text).game.constructor
  assert.deepEqual([classOf(light.InARow), classOf(full.InARow, light.InARow)], [light.InARow, full.InARow])
  assert.equal(light.backend(), full.backend())
})

test('the engine tells who is Black, who may pass, and the total score', () => {
  const renju = new light.InARow({ preset: 'renju', firstPlayer: 2 })
  const gomoku = new light.InARow('gomoku')
  assert.deepEqual([renju.black, renju.allowsPass, gomoku.black, gomoku.allowsPass], [2, true, null, false])

  assert.deepEqual(full.InARow.totalScore(renju.state), { wins: [0, 0], draws: 0 })
  renju.resign(1)
  renju.nextRound()
  renju.pass()
  renju.pass()
  assert.deepEqual(full.InARow.totalScore(renju.state), { wins: [0, 1], draws: 1 })
})

test('a handler needs no `this` and stays the same function, in a subclass too', () => {
  for (const { InARow } of [light, full]) {
    class Counting extends InARow {
      undos = 0
      undo(n) {
        this.undos++
        return super.undo(n)
      }
    }
    for (const game of [new InARow('gomoku'), new Counting('gomoku')]) {
      const { undo, redo, subscribe } = game
      game.play(7, 7)
      assert.deepEqual([undo().ok, redo().ok, undo().ok, game.undos ?? 2], [true, true, true, 2])
      assert.deepEqual([game.undo, game.subscribe], [undo, subscribe])
      assert.deepEqual(
        Object.keys(game).filter((key) => key !== 'undos'),
        ['revision'],
      )
    }
  }
})

test('a store with a light game takes a stored one that needs gridplay, and its other fields', () => {
  const { beforeHydrate, serializer } = light.persistGames(light.InARow, full.InARow)
  const text = serializer.serialize({ name: 'kept', game: new full.InARow({ preset: 'renju', record: true }) })
  beforeHydrate({ store: { $id: 'play', $state: { name: '', game: new light.InARow('gomoku') } } })
  const { name, game } = serializer.deserialize(text)
  assert.deepEqual([name, game.options.record], ['kept', true])
})

test('a light init refuses to fetch the search, and names gridplay', async () => {
  await assert.rejects(light.InARow.init({ search: true }), { code: 'INVALID_ARGUMENT', message: NAMES_GRIDPLAY })
})
