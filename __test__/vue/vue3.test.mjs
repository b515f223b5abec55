import './dom.mjs'
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { InARow, Minesweeper } from 'gridplay'
import * as composables from 'gridplay/vue'
import { createPinia, defineStore } from 'pinia'
import * as Vue from 'vue'
import { renderToString } from 'vue/server-renderer'
import { describeBoardInput } from './board-input.mjs'
import { describeComposables } from './composables.mjs'
import { describeComputer } from './computer.mjs'
import { describeKeepAlive } from './keep-alive.mjs'
import { describePausing } from './pausing.mjs'
import { describePersistence } from './persistence.mjs'
import { describeRules } from './rules.mjs'
import { describeTabs } from './tabs.mjs'

const { computed, createApp, createSSRApp, h, nextTick, reactive, readonly, ref } = Vue

function mount(component) {
  const host = document.createElement('div')
  const app = createApp(component).use(createPinia())
  app.mount(host)
  return { element: () => host.firstChild, text: () => host.textContent, unmount: () => app.unmount() }
}

const framework = { ...composables, Vue, mount }
describeComposables(framework)
describePersistence(framework)
describeTabs(framework)
describePausing(framework)
describeComputer(framework)
describeRules(framework)
describeBoardInput(framework)
describeKeepAlive({ ...framework, keptAlive: (child) => h(Vue.KeepAlive, null, [child]) })

const GAMES = {
  Minesweeper: { create: () => Minesweeper.fromBoard('*..\n...'), move: (game) => game.reveal(0, 1) },
  InARow: { create: () => new InARow('tic-tac-toe'), move: (game) => game.play(0, 1) },
}
const HOLDERS = {
  'ref()': (game) => ref(game).value,
  'reactive()': (game) => reactive({ game }).game,
  'readonly(reactive())': (game) => readonly(reactive(game)),
  'a Pinia option store': (game) => defineStore('options', { state: () => ({ game }) })().game,
  'a Pinia setup store': (game) => defineStore('setup', () => ({ game: ref(game) }))().game,
}

for (const [gameName, { create, move }] of Object.entries(GAMES)) {
  for (const [holderName, hold] of Object.entries(HOLDERS)) {
    test(`a bare ${gameName} in ${holderName} re-renders, whether moved through the proxy or not`, async (t) => {
      const warn = t.mock.method(console, 'warn')
      const raw = create()
      let held
      const view = mount({
        setup() {
          held = hold(raw)
          const drawing = computed(() => held.ascii())
          return () => h('p', `${held.state.canUndo} ${drawing.value}`)
        },
      })
      const before = view.text()

      move(held)
      await nextTick()
      assert.notEqual(view.text(), before)
      assert.equal(view.text(), `true ${raw.ascii()}`)

      raw.undo()
      await nextTick()
      assert.equal(view.text(), before)
      assert.equal(warn.mock.callCount(), 0)
    })
  }
}

const HANDLERS = [
  [() => new Minesweeper(), ['autoplay', 'undo', 'redo', 'restart', 'reset']],
  [() => InARow.fromMoves('gomoku', 'h8'), ['undo', 'redo', 'nextRound', 'reset']],
]
for (const [create, names] of HANDLERS) {
  test(`a watcher that has only ever watched hears of ${names.join(', ')}`, () => {
    const game = reactive(create())
    let heard = 0
    Vue.watch(game, () => heard++, { flush: 'sync' })
    for (const [index, name] of names.entries()) {
      game[name]()
      assert.equal(heard, index + 1, name)
    }
  })
}

test('a server render hydrates without a mismatch, and the saved game and the computer follow', async (t) => {
  localStorage.clear()
  let refs
  const component = {
    setup() {
      const mines = composables.useMinesweeper('beginner', { persist: 'mines' })
      const row = composables.useInARow('tic-tac-toe', { computer: { player: 1, delayMs: 60_000 } })
      refs = { mines, row }
      return () => h('p', `${mines.state.value.status} ${row.thinking.value} ${mines.elapsed.value > 0}`)
    },
  }
  const earlier = mount(component)
  refs.mines.game.value = Minesweeper.fromBoard('*..\n...')
  refs.mines.game.value.reveal(0, 1)
  await new Promise((resolve) => setTimeout(resolve, 5))
  earlier.unmount()

  const host = document.createElement('div')
  host.innerHTML = await renderToString(createSSRApp(component))
  assert.equal(host.textContent, 'ready false false')

  const complaints = [t.mock.method(console, 'warn'), t.mock.method(console, 'error')]
  const app = createSSRApp(component)
  app.mount(host)
  t.after(() => app.unmount())
  await nextTick()
  assert.equal(host.textContent, 'playing true true')
  assert.deepEqual(
    complaints.flatMap(({ mock }) => mock.calls),
    [],
  )
})
