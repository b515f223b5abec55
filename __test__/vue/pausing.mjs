import assert from 'node:assert/strict'
import { beforeEach, describe, test } from 'node:test'
import { setImmediate as settle } from 'node:timers/promises'
import { fakeTime, mountComposable } from './harness.mjs'

function setVisibility(value) {
  Object.defineProperty(document, 'visibilityState', { value, configurable: true })
  document.dispatchEvent(new window.Event('visibilitychange'))
}

export function describePausing(framework) {
  const open = (t, settings, options = 'tic-tac-toe') =>
    mountComposable(t, framework, () => framework.useInARow(options, settings))

  describe('pausing', () => {
    beforeEach(() => {
      localStorage.clear()
      setVisibility('visible')
    })

    test('the clock stands from pause() until resume() or a move', (t) => {
      const wait = fakeTime(t)
      const { game, elapsed, paused, pause, resume } = open(t)
      game.value.play(0, 0)
      for (const goOn of [resume, () => game.value.play(1, 1)]) {
        wait(500)
        pause()
        wait(60_000)
        assert.equal(paused.value, true)
        goOn()
        assert.equal(paused.value, false)
      }
      wait(1000)
      assert.equal(elapsed.value, 2000)
    })

    test('a clock that is not running cannot be paused', (t) => {
      const { game, paused, pause } = open(t)
      pause()
      assert.equal(paused.value, false)
      game.value.resign(1)
      pause()
      assert.equal(paused.value, false)
    })

    test('a pause survives a reload', (t) => {
      const wait = fakeTime(t)
      const first = open(t, { persist: 'key' })
      first.game.value.play(0, 0)
      wait(700)
      first.pause()
      first.unmount()
      const { elapsed, paused } = open(t, { persist: 'key' })
      wait(5000)
      assert.deepEqual([elapsed.value, paused.value], [700, true])
    })

    test('a hidden page stops the clock only with pauseWhenHidden', (t) => {
      const wait = fakeTime(t)
      const both = [open(t, { pauseWhenHidden: true }), open(t)]
      for (const { game } of both) game.value.play(0, 0)
      setVisibility('hidden')
      wait(3000)
      setVisibility('visible')
      wait(1000)
      assert.deepEqual(
        both.map(({ elapsed }) => elapsed.value),
        [1000, 4000],
      )
    })

    test("the player's own pause outlasts the page's", (t) => {
      const { game, paused, pause } = open(t, { pauseWhenHidden: true })
      game.value.play(0, 0)
      pause()
      setVisibility('hidden')
      setVisibility('visible')
      assert.equal(paused.value, true)
    })

    test('the computer waits for the end of a pause', async (t) => {
      const { game, thinking, pause, resume } = open(t, { computer: { player: 2 } })
      const search = t.mock.method(Object.getPrototypeOf(game.value), 'bestMove', () => new Promise(() => {}))
      game.value.play(0, 0)
      pause()
      await settle()
      assert.deepEqual([thinking.value, search.mock.callCount()], [true, 0])
      resume()
      await settle()
      assert.equal(search.mock.callCount(), 1)
    })
  })
}
