// What the bundlers' pages run: every entry that is meant for browsers.
import { connect } from 'gridplay/client'
import { MineSweeper } from 'gridplay/compat'
import { readRecord, writeRecord } from 'gridplay/records'
import { InARow } from 'gridplay/rules'
import { useGame, useInARow } from 'gridplay/vue'
import { createApp, h } from 'vue'
import './pages/games.mjs'

createApp({
  setup() {
    const { game, state } = useInARow('tic-tac-toe')
    const light = useGame(InARow, 'connect-four', { computer: { player: 2, level: 2 } })
    const sweeper = new MineSweeper(5)
    return () => [
      h('button', { onClick: () => game.value.play(1, 1) }, `Player ${state.value.turn} to move`),
      h(
        'button',
        { onClick: () => sweeper.flagCell(0, 0) },
        sweeper.boardList[0][0].isFlagged ? 'Flagged' : 'Not flagged',
      ),
      h('button', { onClick: () => light.game.value.drop(3) }, `${light.state.value.moveCount} discs`),
      h('p', writeRecord(readRecord('(;GM[4]SZ[15];B[hh])')[0], 'psq')),
      h('p', `connect is a ${typeof connect}`),
    ]
  },
}).mount('#app')
