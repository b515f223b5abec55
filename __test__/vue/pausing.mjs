import assert from 'node:assert/strict'
import { beforeEach, describe, test } from 'node:test'
import { setImmediate as settle } from 'node:timers/promises'
import { InARow } from 'gridplay'
import { fakeTime, mountComposable } from './harness.mjs'

function setVisibility(value) {
  Object.defineProperty(document, 'visibilityState', { value, configurable: true })
  document.dispatchEvent(new window.Event('visibilitychange'))
}

export function describePausing(framework) {
  for (const record of [false, true]) describePausingOf(framework, { preset: 'tic-tac-toe', record })
}

function describePausingOf(framework, options) {
  const open = (t, settings) => mountComposable(t, framework, () => framework.useInARow(options, settings))

  describe(`pausing, with record: ${options.record}`, () => {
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

    test('a page that was left while hidden comes back running, without the time in between', (t) => {
      const wait = fakeTime(t)
      const first = open(t, { persist: 'key', pauseWhenHidden: true })
      first.game.value.play(0, 0)
      wait(700)
      setVisibility('hidden')
      first.unmount()
      wait(60_000)
      setVisibility('visible')
      const { elapsed, paused } = open(t, { persist: 'key', pauseWhenHidden: true })
      wait(300)
      assert.deepEqual([elapsed.value, paused.value], [1000, false])
    })

    test('a tab follows the pause of another, and neither writes back', (t) => {
      const wait = fakeTime(t)
      const [left, right] = [open(t, { persist: 'key' }), open(t, { persist: 'key' })]
      left.game.value.play(0, 0)
      wait(700)
      left.pause()
      wait(250)
      const write = t.mock.method(window.Storage.prototype, 'setItem')
      window.dispatchEvent(new window.Event('storage'))
      wait(5000)
      assert.deepEqual([right.elapsed.value, right.paused.value, write.mock.callCount()], [700, true, 0])
    })

    if (options.record) {
      test("the clock is the game's own, whichever of them is paused", (t) => {
        const wait = fakeTime(t)
        const { game, elapsed, paused, pause, resume } = open(t, { pauseWhenHidden: true })
        const assertAgree = (ms, isPaused) => {
          assert.deepEqual([elapsed.value, paused.value], [ms, isPaused])
          assert.deepEqual([game.value.elapsed(), game.value.state.paused], [ms, isPaused])
        }
        game.value.play(0, 0)
        const pairs = [
          [pause, () => game.value.resume()],
          [() => game.value.pause(), resume],
          [() => setVisibility('hidden'), () => setVisibility('visible')],
        ]
        for (const [index, [stop, goOn]] of pairs.entries()) {
          wait(400)
          stop()
          wait(9000)
          assertAgree(1000 * index + 400, true)
          goOn()
          wait(600)
          assertAgree(1000 * (index + 1), false)
        }
        game.value.undo()
        wait(1000)
        assertAgree(4000, false)
      })

      test('a paused game that is assigned keeps its time and its pause', (t) => {
        const wait = fakeTime(t)
        const other = new InARow(options)
        other.play(0, 0)
        wait(700)
        other.pause()
        const { game, elapsed, paused } = open(t)
        game.value = InARow.load(other.save())
        wait(5000)
        assert.deepEqual([elapsed.value, paused.value], [700, true])
      })
    }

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
