import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { ComputerPlayer, createSerializer, InARow, Minesweeper } from 'gridplay'
import { reactive, readonly } from 'vue'

const FIXTURE = readFileSync(new URL('../fixtures/serializer-v1.json', import.meta.url), 'utf8')
const { serialize, deserialize } = createSerializer(InARow, Minesweeper)

test('the first stored format loads, with its redo steps and its mines', () => {
  const { rounds, mines, ...rest } = deserialize(FIXTURE)
  rounds[0].redo()
  assert.equal(rounds[0].notation(), '4453')
  assert.deepEqual([mines.state.minesLeft, mines.layout()[0]], [0, -1])
  assert.deepEqual(rest, { $gridplay: 'mine' })
})

test('games come back whole from any depth, reactive or not', () => {
  const game = new Minesweeper('expert')
  game.reveal(3, 3)
  for (const wrap of [(value) => value, reactive, (value) => readonly(reactive(value))]) {
    assert.equal(deserialize(serialize(wrap(game))).save(), game.save())
    assert.equal(deserialize(serialize(wrap({ a: [{ game }] }))).a[0].game.save(), game.save())
  }
})

test('all else is written as JSON.stringify writes it', () => {
  const value = {
    at: new Date(0),
    none: null,
    gone: undefined,
    list: [1, 'a', [null]],
    state: new InARow('gomoku').state,
  }
  assert.equal(serialize(value), JSON.stringify(value))
  assert.deepEqual(deserialize(serialize(value)), JSON.parse(JSON.stringify(value)))
})

test('data that looks like a stored game stays data', () => {
  const value = [{ $gridplay: 'in-a-row', save: new InARow('gomoku').save() }, { $$gridplay: { $gridplay: 1 } }]
  assert.deepEqual(deserialize(serialize(value)), value)
})

test('a computer player is left out, so that its snapshot never replaces it', () => {
  const game = new InARow('gomoku')
  const text = serialize({ game, computer: new ComputerPlayer(game, { player: 2 }) })
  assert.deepEqual(Object.keys(deserialize(text)), ['game'])
})

test('a class that was not given is named, in both directions', () => {
  const rowsOnly = createSerializer(InARow)
  assert.throws(() => rowsOnly.serialize([new Minesweeper()]), { code: 'INVALID_ARGUMENT', message: /minesweeper/ })
  assert.throws(() => rowsOnly.deserialize(FIXTURE), { code: 'INVALID_SAVE', message: /minesweeper/ })
})

test('anything but a class of game is refused', () => {
  for (const given of [undefined, null, Date, 'in-a-row', [InARow], new InARow('gomoku'), ComputerPlayer]) {
    assert.throws(() => createSerializer(given), { code: 'INVALID_ARGUMENT' })
  }
})

test('damaged text is an INVALID_SAVE', () => {
  const saves = [undefined, 1, '{}', new Minesweeper().save()]
  const texts = saves.map((save) => JSON.stringify({ $gridplay: 'in-a-row', save }))
  for (const text of ['', FIXTURE.slice(0, 50), '{"$gridplay":null}', ...texts]) {
    assert.throws(() => deserialize(text), { code: 'INVALID_SAVE' }, text)
  }
  assert.throws(() => deserialize(null), { code: 'INVALID_ARGUMENT' })
})
