import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { setImmediate as settle } from 'node:timers/promises'
import { GameError, InARow } from 'gridplay'
import { fakeTime, mountComposable } from './harness.mjs'

export function describeComputer(framework) {
  const { Vue, useInARow } = framework
  const open = (t, computer) => mountComposable(t, framework, () => useInARow('tic-tac-toe', { computer }))
  const moved = ({ thinking }) => new Promise((resolve) => Vue.watch(thinking, (is) => is || resolve()))

  /** Replaces the search by one that answers when the test says so, aborted or not. */
  function holdSearches(t, game) {
    const searches = []
    t.mock.method(Object.getPrototypeOf(game.value), 'bestMove', ({ signal }) => {
      return new Promise((answer) => searches.push({ signal, answer }))
    })
    return searches
  }

  describe('the computer player', () => {
    test('it is thinking from the move before its own, and then blocks a threat', async (t) => {
      const refs = open(t, { player: 2, level: 2 })
      refs.game.value = InARow.fromMoves('tic-tac-toe', 'a1 b2')
      assert.equal(refs.thinking.value, false)
      refs.game.value.play(2, 1)
      assert.equal(refs.thinking.value, true)
      await moved(refs)
      assert.equal(refs.game.value.notation(), 'a1 b2 b1 c1')
    })

    test('it opens the game when it has the first move', async (t) => {
      const refs = open(t, { player: 1, level: 1 })
      await moved(refs)
      assert.equal(refs.state.value.moveCount, 1)
    })

    test('canUndo waits for a turn of the person', async (t) => {
      const refs = open(t, { player: 1, level: 1 })
      await moved(refs)
      assert.deepEqual([refs.state.value.canUndo, refs.canUndo.value], [true, false])
      const { row, col } = refs.game.value.legalMoves()[0]
      refs.game.value.play(row, col)
      assert.equal(refs.canUndo.value, true)
      refs.undo()
      assert.equal(refs.canUndo.value, false)
    })

    test('undo and redo step from one turn of the person to the next', async (t) => {
      const { game, undo, redo, thinking } = open(t, { player: 2 })
      game.value = InARow.fromMoves('tic-tac-toe', 'a3 b2 c1 b3')
      assert.deepEqual(undo().changed, [1, 8])
      assert.equal(game.value.notation(), 'a3 b2')
      assert.equal(thinking.value, false)
      redo()
      assert.equal(game.value.notation(), 'a3 b2 c1 b3')
      assert.equal(redo().code, 'NOTHING_TO_REDO')
    })

    const INTERRUPTIONS = {
      'an undo': ({ game }) => game.value.undo(),
      'a reset': ({ game }) => game.value.reset(),
      'another move in place of the last': ({ game }) => game.value.undo().ok && game.value.play(0, 1),
      'another game': ({ game }) => (game.value = InARow.fromMoves('tic-tac-toe', 'b2')),
      'a change of level': (_, computer) => (computer.value.level = 1),
      'switching it off': (_, computer) => (computer.value = null),
      unmounting: ({ unmount }) => unmount(),
    }
    for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
      test(`${name} aborts the search, and its answer is not played`, async (t) => {
        const wait = fakeTime(t)
        const computer = Vue.ref({ player: 2, level: 3 })
        const refs = open(t, computer)
        const searches = holdSearches(t, refs.game)
        refs.game.value.play(0, 0)
        await settle()
        wait(1)
        await settle()

        searches[0].answer({ row: 2, col: 2 })
        interrupt(refs, computer)
        await settle()
        assert.equal(searches[0].signal.aborted, true)
        assert.equal(refs.game.value.state.cells[2][2], 0)
      })
    }

    for (const delayMs of ['5', null]) {
      test(`it moves with a delayMs of ${JSON.stringify(delayMs)}, as a form gives it`, async (t) => {
        const refs = open(t, { player: 1, level: 1, delayMs })
        assert.equal(refs.computerError.value, null)
        await moved(refs)
        assert.equal(refs.state.value.moveCount, 1)
      })
    }

    test('it stays thinking while its search cannot be fetched, so that no click plays its piece', async (t) => {
      const { game, thinking, computerError } = open(t, { player: 2 })
      const offline = () => Promise.reject(new GameError('UNAVAILABLE', 'offline'))
      t.mock.method(Object.getPrototypeOf(game.value), 'bestMove', offline)
      game.value.play(0, 0)
      await settle()
      assert.deepEqual([thinking.value, computerError.value.code], [true, 'UNAVAILABLE'])
    })

    test('its side is held while it waits for the end of a pause, and free once it is switched off', (t) => {
      const computer = Vue.ref({ player: 2 })
      const { game, pause, paused } = open(t, computer)
      game.value.play(0, 0)
      pause()
      assert.deepEqual([game.value.play(1, 1).code, paused.value], ['NOT_YOUR_TURN', true])
      computer.value = null
      assert.equal(game.value.play(1, 1).ok, true)
    })

    test('a quick answer waits for delayMs', async (t) => {
      const wait = fakeTime(t)
      const { game, state } = open(t, { player: 2, delayMs: 500 })
      const searches = holdSearches(t, game)
      game.value.play(0, 0)
      await settle()
      searches[0].answer({ row: 2, col: 2 })
      wait(499)
      await settle()
      assert.equal(state.value.moveCount, 1)
      wait(1)
      await settle()
      assert.equal(state.value.moveCount, 2)
    })

    for (const computer of [{ player: 1, level: 9 }, { player: '1' }, { level: 3 }, { player: 1, delayMs: -1 }, true]) {
      test(`${JSON.stringify(computer)} is reported, and the computer is not left thinking`, async (t) => {
        const { thinking, computerError } = open(t, computer)
        await settle()
        assert.equal(computerError.value?.code, 'INVALID_ARGUMENT')
        assert.equal(thinking.value, false)
      })
    }
  })
}
