// The recipes of docs/stores.md and docs/migration.md, on the real libraries.
import '../vue/dom.mjs'
import assert from 'node:assert/strict'
import { beforeEach, test } from 'node:test'
import { InARow, Minesweeper } from 'gridplay'
import { createPinia } from 'pinia'
import persistedState from 'pinia-plugin-persistedstate'
import { createApp, effectScope, nextTick, watch } from 'vue'
import { createStore } from 'vuex'
import { importRecipe } from '../support/recipes.mjs'

const recipe = (heading) => importRecipe('stores.md', heading)
const until = (isSo) => new Promise((resolve) => watch(isSo, (is) => is && resolve(), { immediate: true }))

/** The Pinia of a page that has just loaded. */
function freshPinia() {
  const pinia = createPinia().use(persistedState)
  createApp({}).use(pinia)
  return pinia
}

beforeEach(() => localStorage.clear())

test('a Pinia store comes back after a reload, and an undo alone is stored too', async () => {
  const { usePlay } = await recipe('Pinia')
  const { game } = usePlay(freshPinia())
  game.drop(3)
  game.drop(4)
  await nextTick()

  usePlay(freshPinia()).game.undo()
  await nextTick()

  const reloaded = usePlay(freshPinia())
  assert.equal(reloaded.game.notation(), '4')
  reloaded.game.redo()
  assert.equal(reloaded.game.notation(), '45')
})

test('a store made of useInARow plays the computer, and comes back after a reload', async () => {
  const { useDuel } = await recipe('With a clock and a computer player')
  const duel = useDuel(freshPinia())
  duel.game.drop(3)
  assert.equal(duel.thinking, true)
  await until(() => duel.state.moveCount === 2)
  duel.$dispose()

  const reloaded = useDuel(freshPinia())
  assert.equal(reloaded.state.moveCount, 2)
  reloaded.undo()
  assert.equal(reloaded.state.moveCount, 0)
  reloaded.$dispose()
})

test("the server's fresh game, which Pinia hydrates a store with, does not replace the stored one", async () => {
  const { useDuel } = await recipe('With a clock and a computer player')
  const duel = useDuel(freshPinia())
  duel.game = InARow.fromMoves('connect-four', '43')
  duel.$dispose()

  const pinia = freshPinia()
  pinia.state.value.duel = { game: new InARow('connect-four'), optionsError: null, storageError: null }
  const hydrated = useDuel(pinia)
  await nextTick()
  hydrated.$dispose()
  assert.equal(hydrated.game.notation(), '43')
  assert.equal(InARow.load(JSON.parse(localStorage.getItem('duel')).game).notation(), '43')
})

test('a strict Vuex store takes moves in mutations, and objects to any other', async (t) => {
  const store = createStore((await recipe('Vuex')).options)
  assert.equal(store.getters.cells[4][4].kind, 'hidden')
  store.commit('reveal', { row: 4, col: 4 })
  assert.equal(store.getters.cells[4][4].kind, 'open')
  store.commit('undo')
  assert.equal(store.getters.cells[4][4].kind, 'hidden')

  t.mock.method(console, 'warn', () => {})
  assert.throws(() => store.state.game.redo(), /outside mutation handlers/)
})

test('a strict Vuex store shows a computer player at work', async () => {
  const store = createStore((await recipe('Strict mode and a computer player')).options)
  await store.dispatch('play', { row: 7, col: 7 })
  await store.dispatch('play', { row: 0, col: 0 })
  await until(() => !store.state.computer.thinking)
  assert.deepEqual([store.state.board.moveCount, store.state.board.cells[0][0]], [2, 0])
  await store.dispatch('undo')
  assert.deepEqual([store.state.board.moveCount, store.state.computer], [0, { thinking: false, error: null }])
})

test("VueUse's useStorage keeps a game, and follows another user of its key", async (t) => {
  const { useMines } = await recipe('VueUse')
  const scope = effectScope()
  t.after(() => scope.stop())
  const first = scope.run(useMines)
  first.value.toggleFlag(0, 0)
  await nextTick()

  const second = scope.run(useMines)
  assert.deepEqual([second.value.seed, second.value.state.minesLeft], [first.value.seed, 98])
  await nextTick()
  second.value.undo()
  await until(() => first.value.state.minesLeft === 99)
})

test('a store that moved to gridplay takes x and y, and a click on a number chords', async () => {
  const store = createStore((await importRecipe('migration.md', 'A store')).options)
  store.commit('configure', { width: 5, height: 2, mines: 1 })
  store.commit('flag', { x: 4, y: 1 })
  assert.equal(store.getters.rows[1][4].kind, 'flagged')

  store.replaceState({ game: Minesweeper.fromBoard('..*\n...') })
  store.commit('flag', { x: 2, y: 0 })
  store.commit('open', { x: 1, y: 0 })
  assert.equal(store.getters.isOver, false)
  store.commit('open', { x: 1, y: 0 })
  assert.equal(store.getters.isOver, true)
  store.commit('initialize')
  assert.equal(store.getters.isOver, false)
})
