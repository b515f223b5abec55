import { STORAGE_QUOTA } from '../vue/dom.mjs'
import assert from 'node:assert/strict'
import { beforeEach, test } from 'node:test'
import { setImmediate as settle } from 'node:timers/promises'
import { ComputerPlayer, createSerializer, InARow, Minesweeper, persistGames } from 'gridplay'
import { createPinia, defineStore } from 'pinia'
import persistedState from 'pinia-plugin-persistedstate'
import { createApp, nextTick, reactive, ref } from 'vue'

const { serialize } = createSerializer(InARow, Minesweeper)
const gomoku = (moves = '') => InARow.fromMoves('gomoku', moves)
const fresh = () => ({ name: '', game: gomoku() })

let key = ''
let warnings
beforeEach((t) => {
  localStorage.clear()
  // The pages of earlier tests still follow their keys.
  key += 'k'
  const { mock } = t.mock.method(console, 'warn', () => {})
  warnings = () => mock.calls.map((call) => call.arguments[0]).join('\n')
})

function freshPinia() {
  const pinia = createPinia().use(persistedState)
  createApp({}).use(pinia)
  return pinia
}

/** The store of a page that has just loaded. */
const load = (state = fresh, persist = persistGames(InARow, Minesweeper)) =>
  defineStore(key, { state, persist })(freshPinia())

test('a store that was persisted without it comes up with a game and its other fields, and is whole from then on', async () => {
  const before = load(fresh, true)
  before.game.play(0, 0)
  before.name = 'Ann'
  await nextTick()

  const store = load()
  assert.deepEqual([store.name, store.game.notation(), store.game.play(7, 7).ok], ['Ann', '', true])
  assert.match(warnings(), /store "k+", state\.game stays fresh, since .* no saved game.*persistGames/)
  await nextTick()
  assert.equal(load().game.notation(), 'h8')
})

test('whatever would replace a game, or what holds one, is refused, at any depth', () => {
  const state = () => ({ name: '', match: { round: 0, game: gomoku() }, rounds: [gomoku()] })
  for (const junk of [gomoku('h8').state, { board: [] }, [], null, 7, 'h8']) {
    for (const match of [junk, { round: 2, game: junk }]) {
      localStorage.setItem(key, JSON.stringify({ name: 'Ann', match, rounds: [junk, junk] }))
      const store = load(state)
      const games = [store.match.game, ...store.rounds].map((game) => game.notation())
      assert.deepEqual([store.name, store.match.round, games], ['Ann', match?.round ?? 0, ['', '']])
    }
  }
})

test("it goes by the store's own state: a snapshot is data where no game was, and a game may come anywhere", () => {
  const { state } = gomoku('h8')
  localStorage.setItem(key, serialize({ shown: state, later: gomoku('a1'), game: new Minesweeper(), rounds: [] }))
  const store = load(() => ({ shown: null, later: null, game: gomoku(), rounds: [gomoku()] }))
  assert.deepEqual([store.shown, store.later.notation(), store.game.state.mines, store.rounds], [state, 'a1', 10, []])
  assert.equal(warnings(), '')
})

test('two stored games stay two, though the fresh store has one in both places', () => {
  localStorage.setItem(key, serialize({ first: gomoku('a1'), current: gomoku('b2') }))
  const game = gomoku()
  const store = load(() => ({ first: game, current: game }))
  assert.deepEqual([store.first.notation(), store.current.notation()], ['a1', 'b2'])
})

test('a setup store keeps its game, in a ref or reactive, under other options too', () => {
  const recorded = InARow.fromMoves({ preset: 'connect-four', record: true }, '44')
  recorded.pause()
  localStorage.setItem(key, serialize({ one: recorded, two: gomoku('b2') }))
  const setup = () => ({ one: ref(gomoku()), two: reactive(gomoku()) })
  const store = defineStore(key, setup, { persist: persistGames(InARow) })(freshPinia())
  assert.deepEqual([store.one.state, store.one.options, store.two.notation()], [recorded.state, recorded.options, 'b2'])
})

test('what cannot be read costs no other field, and is copied before it is overwritten', async () => {
  const newer = serialize({ name: 'Ann', game: gomoku('h8'), rounds: [gomoku()] }).replaceAll(':2,', ':99,')
  for (const [index, [text, name, cause]] of [
    [newer, 'Ann', /version 99/],
    [newer.slice(0, 30), '', /cannot be read/],
  ].entries()) {
    localStorage.setItem(key, text)
    const store = load(() => ({ ...fresh(), rounds: [] }))
    assert.deepEqual([store.name, store.rounds, store.game.play(0, 0).ok], [name, [], true])
    assert.match(warnings(), cause)
    await nextTick()
    await nextTick()
    assert.deepEqual([localStorage.getItem(`${key}.unreadable-${index + 1}`), load().game.notation()], [text, 'a15'])
  }
})

test('a write that fails is told, which the plugin would hide', async () => {
  load().name = 'x'.repeat(STORAGE_QUOTA)
  await nextTick()
  assert.match(warnings(), /nothing was stored, since .*quota/)
  load(fresh, persistGames(Minesweeper)).name = 'Ann'
  await nextTick()
  assert.match(warnings(), /nothing was stored, since the class of this in-a-row game/)
})

test('a list keeps its saved games beside what is refused, and a null beside them is what the store wrote', () => {
  const state = () => ({ slots: [gomoku(), null] })
  const loaded = (slots) => {
    localStorage.setItem(key, serialize({ slots }))
    return load(state).slots.map((game) => game?.notation())
  }
  assert.deepEqual(loaded([null, gomoku('h8')]), [undefined, 'h8'])
  assert.deepEqual(loaded([gomoku().state, null, gomoku().state, gomoku('h8')]), ['', undefined, 'h8'])
})

test('stores that share it are each read into their own game, also without their hooks', async () => {
  const [persist, pinia] = [persistGames(InARow), freshPinia()]
  const [one, two] = ['1', '2'].map((id) => defineStore(key + id, { state: fresh, persist })(pinia))
  one.game.play(0, 0)
  two.game.play(7, 7)
  await nextTick()
  one.$hydrate({ runHooks: false })
  assert.deepEqual([one.game.notation(), two.game.notation()], ['a15', 'h8'])
})

test('a tab follows another once it has the focus, in the game that it has, and writes nothing back', async (t) => {
  const state = () => ({ ...fresh(), extra: gomoku(), rounds: [gomoku('a1')] })
  const [left, right] = [load(state), load(state)]
  const search = t.mock.method(InARow.prototype, 'bestMove', () => new Promise(() => {}))
  const focus = t.mock.method(document, 'hasFocus', () => false)
  const [computer, [round]] = [new ComputerPlayer(right.game, { player: 2 }), right.rounds]
  t.after(computer.stop)
  left.game.play(7, 7)
  left.rounds.unshift(gomoku('b2'))
  left.extra = null
  await nextTick()
  const write = t.mock.method(window.Storage.prototype, 'setItem')
  const shownAfter = async (type) => {
    window.dispatchEvent(new window.Event(type))
    await settle()
    return [right.game.notation(), search.mock.callCount(), write.mock.callCount()]
  }
  right.name = 'behind'
  assert.deepEqual(await shownAfter('storage'), ['', 0, 0])
  focus.mock.mockImplementation(() => true)
  assert.deepEqual(await shownAfter('focus'), ['h8', 1, 0])
  assert.deepEqual([right.extra, round.notation(), right.rounds.length], [null, 'a1', 2])
})
