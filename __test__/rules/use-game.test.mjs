import '../vue/dom.mjs'
import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as full from 'gridplay'
import { InARow, Minesweeper } from 'gridplay/rules'
import { useGame } from 'gridplay/vue'
import { effectScope, nextTick, ref, watch } from 'vue'

function inScope(t, use) {
  const scope = effectScope()
  t.after(() => scope.stop())
  return { ...scope.run(use), stop: () => scope.stop() }
}

test('useGame plays the class that it is given, with options that may change', async (t) => {
  for (const gameClass of [Minesweeper, full.Minesweeper]) {
    const level = ref('beginner')
    const { game, state } = inScope(t, () => useGame(gameClass, level))
    game.value.toggleFlag(0, 0)
    assert.equal(state.value.minesLeft, 9)
    level.value = 'expert'
    await nextTick()
    assert.deepEqual([state.value.minesLeft, game.value instanceof gameClass], [99, true])
  }
})

test('a light game has a computer player, and a page that grows to gridplay resumes it', async (t) => {
  const settings = { persist: 'grows', computer: { player: 2, level: 2 } }
  const { game, state, thinking, stop } = inScope(t, () => useGame(InARow, 'tic-tac-toe', settings))
  game.value.play(1, 1)
  assert.equal(thinking.value, true)
  await new Promise((resolve) => watch(thinking, resolve, { once: true }))
  assert.equal(state.value.moveCount, 2)
  stop()
  const grown = inScope(t, () => useGame(full.InARow, 'tic-tac-toe', settings))
  assert.deepEqual([grown.game.value.notation(), typeof grown.game.value.solve], [game.value.notation(), 'function'])
})

test('useGame names a wrong class, and a setting that the game does not have', (t) => {
  assert.throws(() => useGame('gomoku'), { code: 'INVALID_ARGUMENT', message: /InARow or Minesweeper, got "gomoku"/ })
  assert.throws(() => inScope(t, () => useGame(Minesweeper, 'expert', { computer: {} })), /unknown option "computer"/)
})
