import assert from 'node:assert/strict'
import { beforeEach, describe, test } from 'node:test'
import { setImmediate as settle } from 'node:timers/promises'
import { fakeTime, mountComposable } from './harness.mjs'

const fire = (type) => window.dispatchEvent(new window.Event(type))

export function describeTabs(framework) {
  const open = (t, settings, options = 'tic-tac-toe') =>
    mountComposable(t, framework, () => framework.useInARow(options, { persist: 'key', ...settings }))

  describe('two tabs on one key', () => {
    beforeEach(() => localStorage.clear())

    test("each follows the other's moves, score and time, and writes nothing back", (t) => {
      const wait = fakeTime(t)
      const [left, right] = [open(t), open(t)]
      left.game.value.resign(1)
      left.game.value.nextRound()
      left.game.value.play(0, 0)
      wait(250)
      const write = t.mock.method(window.Storage.prototype, 'setItem')
      fire('storage')
      assert.deepEqual([right.state.value.score.wins, right.elapsed.value], [[0, 1], 250])
      wait(5000)
      assert.equal(write.mock.callCount(), 0)

      right.game.value.play(1, 1)
      wait(250)
      fire('storage')
      assert.equal(left.game.value.notation(), 'a3 b2')
    })

    test('a move in a tab that has missed the news does not overwrite the newer game', (t) => {
      const wait = fakeTime(t)
      const [stale, active] = [open(t), open(t)]
      active.game.value.play(0, 0)
      active.game.value.play(1, 1)
      wait(250)
      stale.game.value.play(2, 2)
      wait(250)
      assert.equal(stale.game.value.notation(), 'a3 b2')
      assert.equal(open(t).game.value.notation(), 'a3 b2')
    })

    test('a move outlives a save in which the other tab changed only the time', (t) => {
      const wait = fakeTime(t)
      const left = open(t)
      left.game.value.play(0, 0)
      wait(250)
      const right = open(t)
      wait(1000)
      right.game.value.play(1, 1)
      left.unmount()
      wait(250)
      assert.equal(open(t).game.value.notation(), 'a3 b2')
    })

    test('a game under other options is not followed', (t) => {
      const wait = fakeTime(t)
      const [small, large] = [open(t), open(t, {}, 'gomoku')]
      large.game.value.play(0, 0)
      wait(250)
      fire('storage')
      assert.deepEqual([small.state.value.rows, small.storageError.value], [3, null])
    })

    test('tabs under different options each keep their game, whichever wrote last', (t) => {
      const wait = fakeTime(t)
      const [small, large] = [open(t), open(t, {}, 'gomoku')]
      const reloaded = () => [open(t), open(t, {}, 'gomoku')].map(({ game }) => game.value.notation())
      for (const [{ game }, col] of [
        [large, 0],
        [small, 0],
        [small, 1],
      ]) {
        game.value.play(0, col)
        wait(250)
      }
      assert.deepEqual(reloaded(), ['a3 b3', 'a15'])
      large.game.value.play(0, 1)
      wait(250)
      assert.deepEqual(reloaded(), ['a3 b3', 'a15 b15'])
    })

    test('the computer of a tab that only follows waits until that tab has the focus', async (t) => {
      const wait = fakeTime(t)
      t.mock.method(document, 'hasFocus', () => false)
      const [played, following] = [open(t), open(t, { computer: { player: 2 } })]
      const search = t.mock.method(Object.getPrototypeOf(played.game.value), 'bestMove', () => new Promise(() => {}))
      played.game.value.play(0, 0)
      wait(250)
      fire('storage')
      await settle()
      assert.deepEqual([following.thinking.value, search.mock.callCount()], [true, 0])
      fire('focus')
      await settle()
      assert.equal(search.mock.callCount(), 1)
    })
  })
}
