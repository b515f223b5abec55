// Every entry that is meant for browsers, as `shared/entries.mjs` runs them, on the Vue that goes with webpack 4.
import { Minesweeper } from 'gridplay'
import { connect } from 'gridplay/client'
import { MineSweeper } from 'gridplay/compat'
import { readRecord, writeRecord } from 'gridplay/records'
import { InARow } from 'gridplay/rules'
import { useGame, useInARow } from 'gridplay/vue'
import Vue, { h } from 'vue'
import Vuex from 'vuex'
import '../pages/games.mjs'

Vue.use(Vuex)
const store = new Vuex.Store({
  state: () => ({ game: new Minesweeper('beginner') }),
  getters: { minesLeft: ({ game }) => game.state.minesLeft },
  mutations: { flag: ({ game }) => game.toggleFlag(0, 0) },
})

new Vue({
  setup() {
    const { game, state } = useInARow('tic-tac-toe')
    const light = useGame(InARow, 'connect-four', { computer: { player: 2, level: 2 } })
    const sweeper = new MineSweeper(5)
    const button = (text, click) => h('button', { on: { click } }, text)
    return () =>
      h('div', [
        button(`Player ${state.value.turn} to move`, () => game.value.play(1, 1)),
        button(sweeper.boardList[0][0].isFlagged ? 'Flagged' : 'Not flagged', () => sweeper.flagCell(0, 0)),
        button(`${light.state.value.moveCount} discs`, () => light.game.value.drop(3)),
        h('p', writeRecord(readRecord('(;GM[4]SZ[15];B[hh])')[0], 'psq')),
        button(`${store.getters.minesLeft} mines in Vuex`, () => store.commit('flag')),
        h('p', `connect is a ${typeof connect}`),
      ])
  },
}).$mount('#app')
