import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { setImmediate as settle } from 'node:timers/promises'
import { InARow } from 'gridplay'
import { fakeTime } from './harness.mjs'

/** `keptAlive(vnode)` puts a component into this Vue's `<KeepAlive>`. */
export function describeKeepAlive({ Vue, mount, useInARow, keptAlive }) {
  /** Mounts a page around `use()`, and gives what that returned, with the switch between that page and another. */
  function open(t, use) {
    let refs
    const isShown = Vue.ref(true)
    const board = { setup: () => ((refs = use()), () => Vue.h('p')) }
    const [page, other] = [{ render: () => Vue.h('div', [Vue.h(board)]) }, { render: () => Vue.h('p') }]
    t.after(mount({ render: () => keptAlive(Vue.h(isShown.value ? page : other)) }).unmount)
    return { ...refs, show: (is) => ((isShown.value = is), settle()) }
  }

  describe('under KeepAlive', () => {
    for (const record of [false, true]) {
      test(`the clock stands while the page is switched away from, with record: ${record}`, async (t) => {
        const wait = fakeTime(t)
        const { game, elapsed, paused, show } = open(t, () => useInARow({ preset: 'gomoku', record }))
        game.value.play(0, 0)
        wait(400)
        await show(false)
        wait(60_000)
        assert.deepEqual([elapsed.value, paused.value], [400, true])
        await show(true)
        wait(600)
        assert.deepEqual([elapsed.value, paused.value], [1000, false])
      })
    }

    test('the computer gives up its search, even for the first move, and takes it up on return', async (t) => {
      const search = t.mock.method(InARow.prototype, 'bestMove', () => new Promise(() => {}))
      const aborted = () => search.mock.calls.map(({ arguments: [{ signal }] }) => signal.aborted)
      const { show } = open(t, () => useInARow('gomoku', { computer: { player: 1 } }))
      await settle()
      await show(false)
      assert.deepEqual(aborted(), [true])
      await show(true)
      assert.deepEqual(aborted(), [true, false])
    })

    test("a store's game goes on without the page that first used it", async (t) => {
      const store = Vue.effectScope(true)
      t.after(() => store.stop())
      const { game, paused, show } = open(t, () => store.run(() => useInARow('gomoku')))
      game.value.play(0, 0)
      await show(false)
      assert.equal(paused.value, false)
    })
  })
}
