import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { InARow, Minesweeper } from 'gridplay'
import { fakeTime, mountComposable } from './harness.mjs'

export function describeComposables(framework) {
  const { Vue, useMinesweeper, useInARow } = framework
  const mount = (t, use, show) => mountComposable(t, framework, use, show)

  describe('the composables', () => {
    test('a move re-renders what reads the state or the game', async (t) => {
      const show = ({ state, game }) => `${state.value.turn} ${game.value.notation()}`
      const { game, text } = mount(t, () => useInARow('connect-four'), show)
      game.value.drop(3)
      await Vue.nextTick()
      assert.equal(text(), '2 4')
    })

    test('changed options start a new game, and several changes count as one', async (t) => {
      const options = Vue.reactive({ rows: 9, cols: 9, mines: 60 })
      const { game, state, optionsError } = mount(t, () => useMinesweeper(options))
      game.value.reveal(0, 0)
      options.rows = 2
      options.mines = 3
      await Vue.nextTick()
      assert.deepEqual([state.value.rows, state.value.mines, state.value.status], [2, 3, 'ready'])
      assert.equal(optionsError.value, null)
    })

    test('a getter that gives equal options again leaves the game alone', async (t) => {
      const width = Vue.ref(400)
      const options = () => ({ rows: 3, cols: width.value > 300 ? 4 : 3, winLength: 3 })
      const { game, state } = mount(t, () => useInARow(options))
      game.value.play(0, 0)
      width.value = 500
      await Vue.nextTick()
      assert.equal(state.value.moveCount, 1)
    })

    test('equal options with their keys in another order leave the game alone', async (t) => {
      const options = Vue.ref({ rows: 3, cols: 4, winLength: 3 })
      const { game, state } = mount(t, () => useInARow(options))
      game.value.play(0, 0)
      options.value = { winLength: 3, cols: 4, rows: 3 }
      await Vue.nextTick()
      assert.equal(state.value.moveCount, 1)
    })

    test('called in mounted(), it starts at once and stops with the component', (t) => {
      const wait = fakeTime(t)
      let refs
      const view = framework.mount({ render: () => null, mounted: () => (refs = useInARow('tic-tac-toe')) })
      refs.game.value.play(0, 0)
      wait(1000)
      view.unmount()
      wait(1000)
      assert.equal(refs.elapsed.value, 1000)
    })

    test('options that turn bad are reported, and the game survives their correction', async (t) => {
      const options = Vue.ref({ rows: 3, cols: 3, winLength: 3 })
      const { game, state, optionsError } = mount(t, () => useInARow(options))
      game.value.play(0, 0)
      for (const rows of ['', Number.NaN, 3n]) {
        options.value.rows = rows
        await Vue.nextTick()
        assert.equal(optionsError.value?.code, 'INVALID_ARGUMENT')
        options.value.rows = 3
        await Vue.nextTick()
        assert.equal(optionsError.value, null)
      }
      assert.equal(state.value.moveCount, 1)
    })

    test('options or settings that are bad from the start throw', () => {
      const mistakes = [
        () => useMinesweeper('hard'),
        () => useMinesweeper('expert', null),
        () => useMinesweeper('expert', { persist: true }),
        () => useMinesweeper('expert', { computer: { player: 2 } }),
        () => useMinesweeper('expert', { persist: 'key', storage: {} }),
        () => useMinesweeper('expert', { pauseWhenHidden: 1 }),
        () => useInARow('gomoku', { persit: 'key' }),
      ]
      for (const mistake of mistakes) assert.throws(mistake, { code: 'INVALID_ARGUMENT' })
    })

    test('the clock runs from the first move to the end, and again after an undo', (t) => {
      const wait = fakeTime(t)
      const { game, elapsed } = mount(t, () => useMinesweeper())
      game.value = Minesweeper.fromBoard('*..\n...')
      wait(5000)
      assert.equal(elapsed.value, 0)

      game.value.reveal(0, 1)
      wait(1000)
      assert.equal(elapsed.value, 1000)
      wait(234)
      game.value.reveal(0, 0)
      wait(9000)
      assert.equal(elapsed.value, 1234)

      game.value.undo()
      wait(766)
      assert.equal(elapsed.value, 2000)
    })

    test('a new round, even one begun in the same tick, or another game sets the clock back', (t) => {
      const wait = fakeTime(t)
      const { game, elapsed } = mount(t, () => useInARow('tic-tac-toe'))
      game.value.play(0, 0)
      wait(3000)
      game.value.nextRound()
      game.value.play(1, 1)
      wait(1000)
      assert.equal(elapsed.value, 1000)

      const replaced = game.value
      game.value = new InARow('gomoku')
      replaced.play(2, 2)
      wait(1000)
      assert.equal(elapsed.value, 0)
    })

    test('outside a component it starts at once, and stops with its scope', (t) => {
      const wait = fakeTime(t)
      const scope = Vue.effectScope()
      const { game, elapsed } = scope.run(() => useInARow('tic-tac-toe'))
      game.value.play(0, 0)
      wait(1000)
      scope.stop()
      game.value.play(0, 1)
      wait(5000)
      assert.equal(elapsed.value, 1000)
    })
  })
}
