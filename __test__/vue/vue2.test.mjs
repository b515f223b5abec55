import './dom.mjs'
import assert from 'node:assert/strict'
import { createRequire } from 'node:module'
import { test } from 'node:test'
import { InARow, Minesweeper } from 'gridplay'
import { describeBoardInput } from './board-input.mjs'
import { describeComposables } from './composables.mjs'
import { describeComputer } from './computer.mjs'
import { describeKeepAlive } from './keep-alive.mjs'
import { describePausing } from './pausing.mjs'
import { describePersistence } from './persistence.mjs'
import { describeRules } from './rules.mjs'
import { describeTabs } from './tabs.mjs'

// In this process `vue` is Vue 2.7, as in a project that has installed it.
const require = createRequire(import.meta.url)
const Vue = require('vue2')
require.cache[require.resolve('vue')] = require.cache[require.resolve('vue2')]
Object.assign(Vue.config, { productionTip: false, devtools: false })

function mount(component) {
  const vm = new Vue(component).$mount()
  return { vm, element: () => vm.$el, text: () => vm.$el.textContent, unmount: () => vm.$destroy() }
}

const framework = { ...require('gridplay/vue'), Vue, mount }
describeComposables(framework)
describePersistence(framework)
describeTabs(framework)
describePausing(framework)
describeComputer(framework)
describeRules(framework)
describeBoardInput(framework)
describeKeepAlive({ ...framework, keptAlive: (child) => Vue.h('keep-alive', [child]) })

test('bare games in data() re-render', async () => {
  const { vm, text } = mount({
    data: () => ({ mines: Minesweeper.fromBoard('*..\n...'), row: new InARow('tic-tac-toe') }),
    computed: { played: ({ row }) => row.notation() },
    render(h) {
      return h('p', `${this.mines.state.minesLeft}:${this.played}`)
    },
  })
  assert.equal(text(), '1:')

  vm.mines.toggleFlag(0, 0)
  await vm.$nextTick()
  assert.equal(text(), '0:')

  vm.row.play(1, 1)
  await vm.$nextTick()
  assert.equal(text(), '0:b2')
})
