import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { InARow, Minesweeper } from 'gridplay/rules'
import { fakeTime, mountComposable } from './harness.mjs'

/** `useBoardInput`, on nine buttons. A simulated page has no layout, so they count as small. */
export function describeBoardInput(framework) {
  const { Vue, mount, useBoardInput, useGame } = framework
  const isVue2 = Vue.version.startsWith('2')

  function mountOwn(t, game, options) {
    let input
    const view = mount({
      setup() {
        input = useBoardInput(game, options)
        const { h } = Vue
        const cell = (row, col) =>
          h('button', isVue2 ? { attrs: input.cellAttrs(row, col) } : input.cellAttrs(row, col))
        const cells = () => [0, 1, 2].flatMap((row) => [0, 1, 2].map((col) => cell(row, col)))
        return () => h('div', isVue2 ? { on: input.listeners } : Vue.toHandlers(input.listeners), cells())
      },
    })
    const grid = document.body.appendChild(view.element())
    t.after(() => (view.unmount(), grid.remove()))
    function fire(index, type, fields) {
      const event = Object.assign(new window.Event(type, { bubbles: true, cancelable: true }), fields)
      return (grid.children[index] ?? document.activeElement).dispatchEvent(event)
    }
    const touch = (index, fields) =>
      fire(index, 'pointerdown', { pointerType: 'touch', button: 0, isPrimary: true, ...fields })
    const lift = (index) => ['pointerup', 'click'].forEach((type) => fire(index, type))
    return { ...input, grid, fire, touch, lift, tap: (index) => (touch(index), lift(index)) }
  }

  const field = () => Minesweeper.fromBoard({ rows: 3, cols: 3, mineIndexes: [0, 8] })

  describe('useBoardInput', () => {
    test('a long press flags once and opens nothing, with or without a context menu; a drag does neither', (t) => {
      const [game, pass] = [field(), fakeTime(t)]
      const { fire, touch, lift } = mountOwn(t, game)
      for (const index of [0, 1]) {
        touch(index)
        pass(400)
        if (index) assert.equal(fire(index, 'contextmenu'), false)
        lift(index)
      }
      touch(3, { clientX: 0, clientY: 0 })
      fire(3, 'pointermove', { clientX: 30, clientY: 0 })
      pass(400)
      assert.equal(game.ascii().trim(), 'FFH\nHHH\nHHH')
    })

    test('in flag mode a tap flags and a long press opens', (t) => {
      const [game, pass] = [field(), fakeTime(t)]
      const { touch, lift, tap } = mountOwn(t, game, { flagMode: true })
      tap(0)
      touch(1)
      pass(400)
      lift(1)
      assert.match(game.ascii(), /^F1H/)
    })

    test('both buttons on a flag take it off, and do not open the cell as well', (t) => {
      const game = field()
      const { fire } = mountOwn(t, game)
      game.toggleFlag(0, 0)
      fire(0, 'pointerdown', { pointerType: 'mouse', button: 0 })
      for (const type of ['contextmenu', 'pointerup', 'click']) fire(0, type)
      assert.equal(game.state.cells[0][0].kind, 'hidden')
    })

    test('on small cells a first tap aims, and a second plays; a mouse plays at once', (t) => {
      const game = new InARow('tic-tac-toe')
      const { aim, tap, fire } = mountOwn(t, game)
      for (const index of [0, 4]) tap(index)
      assert.deepEqual([aim.value, game.notation()], [{ row: 1, col: 1 }, ''])
      tap(4)
      fire(0, 'click')
      assert.deepEqual([aim.value, game.notation()], [null, 'b2 a3'])
    })

    test('the keys move the focus, flag and open; options and the game may be refs', async (t) => {
      const [game, viewOnly, heard] = [Vue.shallowRef(null), Vue.ref(false), []]
      const { grid, fire, canMove } = mountOwn(t, game, { viewOnly, onMove: (cell, { ok }) => heard.push([cell, ok]) })
      const type = async (...keys) => {
        for (const key of keys) await (fire(-1, 'keydown', { key }), Vue.nextTick().then(Vue.nextTick))
      }
      assert.equal(canMove.value, false)
      game.value = field()
      grid.children[0].focus()
      await type('f', 'ArrowDown', 'End', 'ArrowRight', ' ')
      assert.equal(game.value.ascii().trim(), 'FHH\nHH1\nHHH')
      assert.deepEqual(
        [document.activeElement, heard[1]],
        [grid.querySelector('[tabindex="0"]'), [{ row: 1, col: 2 }, true]],
      )
      viewOnly.value = true
      await type('Home', 'Enter')
      assert.deepEqual([heard.length, document.activeElement], [2, grid.children[3]])
    })

    test('a mistake in its arguments is named', () => {
      assert.throws(() => useBoardInput(field(), { flagmode: true }), /unknown option "flagmode"/)
      assert.throws(() => useBoardInput(field().state), /game must be a game, a replay or a room/)
    })
  })

  test("a composable's onEnd follows the game in play, and hears none that comes finished", (t) => {
    const heard = []
    const { game } = mountComposable(t, framework, () =>
      useGame(Minesweeper, 'expert', { onEnd: ({ status }) => heard.push(status) }),
    )
    const [lost, next] = [field(), field()]
    lost.reveal(0, 0)
    game.value = lost
    game.value = next
    lost.undo()
    lost.reveal(0, 0)
    next.reveal(2, 2)
    assert.deepEqual(heard, ['lost'])
  })
}
