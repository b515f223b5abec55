import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { beforeEach, describe, test } from 'node:test'
import { STORAGE_QUOTA } from './dom.mjs'
import { fakeTime, mountComposable } from './harness.mjs'

const FIXTURE = readFileSync(new URL('../fixtures/vue-persist-v1.json', import.meta.url), 'utf8')
const altered = (change) => JSON.stringify({ ...JSON.parse(FIXTURE), ...change })
const UNREADABLE = {
  'cut short': FIXTURE.slice(0, 40),
  'of another program': 'null',
  'of a newer release': altered({ version: 2 }),
  'with a bad time': altered({ elapsed: -1 }),
  'with a damaged game': altered({ game: '{}' }),
}

const leavePage = () => window.dispatchEvent(new window.Event('pagehide'))

function fillStore() {
  const used = Object.entries(localStorage).flat().join('').length
  localStorage.setItem('x', 'x'.repeat(STORAGE_QUOTA - used - 1))
}

export function describePersistence(framework) {
  const { Vue, useInARow, useMinesweeper } = framework
  const open = (t, options = 'tic-tac-toe') =>
    mountComposable(t, framework, () => useInARow(options, { persist: 'key' }))

  describe('persistence', () => {
    beforeEach(() => localStorage.clear())

    test('nothing is stored unless asked for', (t) => {
      const { game, unmount } = mountComposable(t, framework, () => useMinesweeper())
      game.value.reveal(0, 0)
      unmount()
      assert.equal(localStorage.length, 0)
    })

    test('a game comes back with its redo steps, and with its time up to leaving the page', (t) => {
      const wait = fakeTime(t)
      const first = open(t)
      first.game.value.play(0, 0)
      first.game.value.play(1, 1)
      first.game.value.undo()
      wait(4200)
      leavePage()
      wait(60_000)

      const { game, elapsed } = open(t)
      assert.equal(elapsed.value, 4200)
      game.value.redo()
      assert.equal(game.value.notation(), 'a3 b2')
    })

    test('a burst of moves is written once, soon, and never after unmounting', (t) => {
      const wait = fakeTime(t)
      const write = t.mock.method(window.Storage.prototype, 'setItem')
      const { game, unmount } = open(t)
      for (const col of [0, 1, 2]) game.value.play(0, col)
      wait(250)
      assert.equal(write.mock.callCount(), 1)

      unmount()
      localStorage.clear()
      game.value.play(1, 1)
      wait(1000)
      leavePage()
      assert.equal(localStorage.length, 0)
    })

    test('version 1 of the stored format loads', (t) => {
      localStorage.setItem('key', FIXTURE)
      const { game, elapsed } = open(t)
      assert.equal(game.value.notation(), 'a3 a2 b3 b2 c3')
      assert.equal(elapsed.value, 7500)
    })

    test('a game is resumed only under the options that it was saved with', async (t) => {
      const options = Vue.ref('tic-tac-toe')
      const first = open(t, options)
      options.value = 'connect-four'
      await Vue.nextTick()
      first.game.value.drop(0)
      first.unmount()

      const other = open(t, 'gomoku')
      assert.deepEqual([other.state.value.rows, other.state.value.moveCount], [15, 0])
      other.unmount()
      assert.equal(open(t, 'connect-four').game.value.notation(), '1')
    })

    for (const moves of [0, 1]) {
      test(`each set of options keeps its game and its time, with ${moves} moves in the others`, async (t) => {
        const wait = fakeTime(t)
        const options = Vue.ref('gomoku')
        const choose = (preset) => ((options.value = preset), Vue.nextTick())
        const { game, elapsed, unmount } = open(t, options)
        game.value.play(7, 7)
        wait(100)
        for (const preset of ['tic-tac-toe', 'renju', 'four-in-a-row']) {
          await choose(preset)
          assert.deepEqual([game.value.notation(), elapsed.value], ['', 0])
          if (moves) game.value.play(0, 0)
          wait(5000)
        }
        await choose('gomoku')
        assert.deepEqual([game.value.notation(), elapsed.value], ['h8', 100])
        unmount()
        const reloaded = ['gomoku', 'tic-tac-toe', 'renju'].map((preset) => open(t, preset).state.value.moveCount)
        assert.deepEqual(reloaded, [1, moves, moves])
      })
    }

    test('the games of the last 16 other options are kept, and a damaged one costs no other', async (t) => {
      localStorage.setItem('key.displaced', `{"cut\n${FIXTURE.trim()}`)
      const options = Vue.ref('gomoku')
      const choose = (chosen) => ((options.value = chosen), Vue.nextTick())
      const { game } = open(t, options)
      game.value.play(0, 0)
      await choose('tic-tac-toe')
      assert.equal(game.value.notation(), 'a3 a2 b3 b2 c3')
      for (let rows = 3; rows < 19; rows++) {
        await choose({ rows, cols: 3, winLength: 3 })
        game.value.play(0, 0)
      }
      await choose('tic-tac-toe')
      assert.deepEqual([game.value.state.moveCount, localStorage.getItem('key.displaced').split('\n').length], [5, 16])
    })

    test('in a full store the oldest games make room, but not for a game that can never fit', async (t) => {
      const options = Vue.ref()
      const { game, storageError } = mountComposable(t, framework, () => useMinesweeper(options, { persist: 'key' }))
      const play = async (chosen) => {
        options.value = chosen
        await Vue.nextTick()
        game.value.toggleFlag(0, 0)
        leavePage()
      }
      const seeds = () =>
        localStorage
          .getItem('key.displaced')
          .split('\n')
          .map((line) => JSON.parse(JSON.parse(line).options).seed)
      for (let seed = 0; seed < 10; seed++) await play({ rows: 100, cols: 160, firstClick: 'any', seed })
      assert.deepEqual([seeds(), storageError.value], [[8, 7, 6], null])
      await play({ rows: 400, cols: 400, firstClick: 'any' })
      assert.deepEqual([seeds(), storageError.value.name], [[8, 7, 6], 'QuotaExceededError'])
    })

    test('a game saved under equal options in another order is resumed', (t) => {
      localStorage.setItem('key', altered({ options: '{"winLength":3,"rows":3,"cols":3}' }))
      assert.equal(open(t, { rows: 3, winLength: 3, cols: 3 }).state.value.moveCount, 5)
    })

    test('`storage` takes the place of localStorage', (t) => {
      const texts = new Map()
      const storage = { getItem: (key) => texts.get(key), setItem: (key, text) => texts.set(key, text) }
      const use = () => useMinesweeper('expert', { persist: 'key', storage })
      const first = mountComposable(t, framework, use)
      first.game.value.toggleFlag(0, 0)
      first.unmount()
      assert.equal(mountComposable(t, framework, use).state.value.minesLeft, 98)
      assert.equal(localStorage.length, 0)
    })

    test('a storage that answers with a promise is reported, and not written to', (t) => {
      const storage = { getItem: async () => FIXTURE, setItem: t.mock.fn() }
      const use = () => useInARow('tic-tac-toe', { persist: 'key', storage })
      const { game, storageError } = mountComposable(t, framework, use)
      game.value.play(0, 0)
      leavePage()
      assert.deepEqual([storageError.value.code, storage.setItem.mock.callCount()], ['INVALID_ARGUMENT', 0])
    })

    test('closing an idle tab does not overwrite the moves of another', (t) => {
      const wait = fakeTime(t)
      const idle = open(t)
      idle.game.value.play(0, 0)
      wait(250)
      const active = open(t)
      active.game.value.play(1, 1)
      active.unmount()
      idle.unmount()
      assert.equal(open(t).game.value.notation(), 'a3 b2')
    })

    for (const [kind, text] of Object.entries(UNREADABLE)) {
      test(`a save ${kind} is reported, and copied before it is overwritten`, (t) => {
        localStorage.setItem('key.unreadable-1', 'an earlier one')
        localStorage.setItem('key', text)
        const { game, storageError, unmount } = open(t)
        assert.equal(storageError.value.code, 'INVALID_SAVE')
        assert.equal(localStorage.getItem('key'), text)

        game.value.play(1, 1)
        unmount()
        assert.equal(localStorage.getItem('key.unreadable-1'), 'an earlier one')
        assert.equal(localStorage.getItem('key.unreadable-2'), text)
        assert.equal(open(t).game.value.notation(), 'b2')
      })
    }

    test('an unreadable save stays in place when there is no room for its copy', (t) => {
      const text = '?'.repeat(STORAGE_QUOTA * 0.6)
      localStorage.setItem('key', text)
      const { game, storageError } = open(t)
      game.value.play(1, 1)
      leavePage()
      assert.equal(storageError.value.name, 'QuotaExceededError')
      assert.equal(localStorage.getItem('key'), text)
    })

    test('play goes on with a full store, and a write that failed is made once there is room', (t) => {
      fillStore()
      const { game, storageError } = open(t)
      game.value.resign(1)
      leavePage()
      assert.equal(storageError.value.name, 'QuotaExceededError')

      localStorage.clear()
      leavePage()
      assert.equal(storageError.value, null)
      assert.equal(open(t).state.value.winner, 2)
    })

    test('play goes on with a store that is blocked', (t) => {
      const blocked = new Error('Access is denied')
      for (const method of ['getItem', 'setItem']) {
        t.mock.method(window.Storage.prototype, method, () => {
          throw blocked
        })
      }
      const { game, storageError } = open(t)
      assert.equal(game.value.play(1, 1).ok, true)
      leavePage()
      assert.equal(storageError.value, blocked)
    })
  })
}
