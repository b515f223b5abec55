import assert from 'node:assert/strict'
import { beforeEach, describe, test } from 'node:test'
import { InARow, Minesweeper } from 'gridplay'
import { fakeTime, mountComposable } from './harness.mjs'

const PUZZLE = [
  [1, 0, 0],
  [0, 2, 0],
  [0, 0, 0],
]
const DAILY = { preset: 'beginner', seed: 'day', start: { row: 4, col: 4 } }

export function describeRules(framework) {
  const { Vue, useInARow, useMinesweeper } = framework
  const open = (t, use, options, settings) => mountComposable(t, framework, () => use(options, settings))
  const moved = ({ thinking }) => new Promise((resolve) => Vue.watch(thinking, (is) => is || resolve()))

  describe('every rule and step', () => {
    beforeEach(() => localStorage.clear())

    const STEPS = {
      'a pass': [useInARow, 'renju', (game) => game.value.pass()],
      'a forfeit': [useInARow, 'gomoku', (game) => game.value.forfeit(1, 'timeout')],
      'a set-up': [useInARow, 'tic-tac-toe', (game) => (game.value = InARow.fromBoard('tic-tac-toe', PUZZLE))],
      'a question mark': [useMinesweeper, DAILY, (game) => game.value.setMark(0, 0, 'question')],
      'a cycled mark': [useMinesweeper, { flags: 'mark', win: 'open-and-flag' }, (game) => game.value.cycleMark(0, 0)],
      'the laying of mines': [useMinesweeper, { noGuess: true }, (game) => game.value.layMines(2, 3)],
    }
    for (const [name, [use, options, step]] of Object.entries(STEPS)) {
      test(`${name} shows, and survives a reload`, async (t) => {
        const first = open(t, use, options, { persist: 'key' })
        const before = first.state.value
        await step(first.game)
        assert.notDeepEqual(first.state.value, before)
        first.unmount()
        const { game, state, storageError } = open(t, use, options, { persist: 'key' })
        assert.deepEqual([state.value, storageError.value], [first.state.value, null])
        assert.equal(game.value.save(), first.game.value.save())
      })
    }

    test('neither start nor a mark starts the clock', (t) => {
      const wait = fakeTime(t)
      const { game, elapsed } = open(t, useMinesweeper, Vue.reactive({ ...DAILY }))
      game.value.cycleMark(0, 0)
      wait(5000)
      assert.equal(elapsed.value, 0)
      game.value.reveal(4, 4)
      wait(1000)
      assert.equal(elapsed.value, 1000)
      game.value.restart()
      wait(5000)
      assert.equal(elapsed.value, 0)
    })

    test("a recorded game's clock waits for the first reveal, and a new board sets it back", (t) => {
      const wait = fakeTime(t)
      const { game, elapsed } = open(t, useMinesweeper, { ...DAILY, record: true })
      game.value.cycleMark(0, 0)
      wait(5000)
      game.value.reveal(4, 4)
      wait(1000)
      assert.deepEqual([elapsed.value, game.value.elapsed()], [1000, 1000])
      game.value.reset()
      wait(5000)
      assert.equal(elapsed.value, 0)
    })

    test('laid mines do not start the clock', async (t) => {
      const { game, elapsed, paused, pause } = open(t, useMinesweeper)
      await game.value.layMines(0, 0)
      pause()
      assert.deepEqual([elapsed.value, paused.value], [0, false])
    })

    test('the clock runs until the last flag of a game that needs every flag', (t) => {
      const wait = fakeTime(t)
      const { game, elapsed } = open(t, useMinesweeper)
      game.value = Minesweeper.fromBoard('*..\n...\n...', { win: 'open-and-flag' })
      game.value.reveal(2, 2)
      wait(1500)
      game.value.flagChord(1, 1)
      wait(5000)
      assert.equal(elapsed.value, 1500)
    })

    test('the pieces of a set-up do not start the clock, a forfeit stops it, and a restart sets it back', (t) => {
      const wait = fakeTime(t)
      const { game, elapsed } = open(t, useInARow, 'tic-tac-toe')
      game.value = InARow.fromBoard('tic-tac-toe', PUZZLE)
      wait(5000)
      game.value.play(2, 2)
      wait(1500)
      game.value.forfeit(2, 'timeout')
      wait(5000)
      assert.equal(elapsed.value, 1500)
      game.value.restart()
      wait(5000)
      assert.equal(elapsed.value, 0)
    })

    test('the computer moves in a set-up that gives it the turn, and again after a restart', async (t) => {
      const refs = open(t, useInARow, 'tic-tac-toe', { computer: { player: 2, level: 1 } })
      refs.game.value = InARow.fromBoard('tic-tac-toe', PUZZLE, { turn: 2 })
      await moved(refs)
      refs.game.value.restart()
      assert.equal(refs.thinking.value, true)
      await moved(refs)
      assert.deepEqual([refs.game.value.moves().length, refs.state.value.turn], [1, 1])
    })

    test('the computer answers a pass, and an undo takes back both', async (t) => {
      const refs = open(t, useInARow, 'renju', { computer: { player: 2, level: 1 } })
      refs.game.value.pass()
      await moved(refs)
      assert.match(refs.game.value.notation(), /^pass [a-o]\d+$/)
      refs.undo()
      assert.deepEqual([refs.game.value.notation(), refs.thinking.value], ['', false])
    })

    test("a forfeit ends the computer's turn, and an undo goes back to the person's", (t) => {
      const { game, thinking, undo } = open(t, useInARow, 'gomoku', { computer: { player: 2 } })
      game.value.play(7, 7)
      game.value.forfeit(2, 'timeout')
      assert.equal(thinking.value, false)
      undo()
      assert.deepEqual([game.value.notation(), thinking.value], ['', false])
    })
  })
}
