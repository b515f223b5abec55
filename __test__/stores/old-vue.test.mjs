// Vue 2.5 has no composables, and many Vuex projects are on it.
import '../vue/dom.mjs'
import assert from 'node:assert/strict'
import { createRequire } from 'node:module'
import { test } from 'node:test'
import { ComputerPlayer, InARow } from 'gridplay'

// Vue 2.5 would open a channel that keeps Node running.
globalThis.MessageChannel = undefined
const Vue = createRequire(import.meta.url)('vue2.5')
Object.assign(Vue.config, { productionTip: false, devtools: false })

test('a game and its computer player in data() re-render on Vue 2.5', async () => {
  const game = new InARow('tic-tac-toe')
  const vm = new Vue({
    data: () => ({ game, computer: new ComputerPlayer(game, { player: 2 }) }),
    render(h) {
      return h('p', `${this.game.notation()} ${this.computer.state.thinking}`)
    },
  }).$mount()
  vm.game.play(0, 0)
  await vm.$nextTick()
  assert.equal(vm.$el.textContent, 'a3 true')

  await new Promise((resolve) => vm.$watch('computer.state.thinking', resolve))
  await vm.$nextTick()
  assert.equal(vm.$el.textContent, 'a3 b2 false')
})
