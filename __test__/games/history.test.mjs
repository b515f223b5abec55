import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { setTimeout } from 'node:timers/promises'
import * as full from 'gridplay'
import * as light from 'gridplay/rules'
import { random } from '../support/random.mjs'

const TOP_ROW = [0, 3, 1, 4, 2].map((cell) => [Math.floor(cell / 3), cell % 3])

function endingsOf(game) {
  const endings = []
  game.onEnd(({ status }) => endings.push(status))
  return endings
}

for (const [entry, { InARow, Minesweeper, ComputerPlayer }] of Object.entries({ full, light })) {
  describe(`from the ${entry} entry`, () => {
    const corners = () => Minesweeper.fromBoard({ rows: 3, cols: 4, mineIndexes: [0, 11] }, { flood: false })

    test('history names each in-a-row step and its player, undone ones too', () => {
      const game = new InARow({ preset: 'renju', firstPlayer: 2 })
      game.play(0, 0)
      game.pass()
      game.play(14, 13)
      game.resign(2)
      game.undo(2)
      assert.deepEqual(game.history(), [
        { kind: 'play', row: 0, col: 0, player: 2, undone: false },
        { kind: 'pass', player: 1, undone: false },
        { kind: 'play', row: 14, col: 13, player: 2, undone: true },
        { kind: 'resign', player: 2, undone: true },
      ])
      game.forfeit(1, 'timeout')
      assert.deepEqual(game.history().slice(2), [{ kind: 'forfeit', player: 1, undone: false }])
      game.undo()
      game.agreeDraw()
      assert.deepEqual(game.history().slice(2), [{ kind: 'agreeDraw', undone: false }])
    })

    test('a drop is a play where it landed, by whoever moves from the set-up', () => {
      const cells = Array.from({ length: 6 }, (_, row) => [Number(row === 5), 0, 0, 0, 0, 0, 0])
      const game = InARow.fromBoard('connect-four', cells)
      game.drop(0)
      assert.deepEqual(game.history(), [{ kind: 'play', row: 4, col: 0, player: 2, undone: false }])
    })

    test('history names each Minesweeper step, and leaves out what was refused', () => {
      const game = corners()
      game.reveal(1, 1)
      game.chord(1, 1)
      game.toggleFlag(0, 0)
      game.setMark(2, 3, 'question')
      game.chord(1, 1)
      for (const row of [0, 1]) game.reveal(row, 3)
      game.undo(2)
      assert.deepEqual(
        game.history().map((step) => Object.values(step).join(' ')),
        [
          'reveal 1 1 false',
          'mark 0 0 false',
          'mark 2 3 false',
          'chord 1 1 false',
          'reveal 0 3 true',
          'reveal 1 3 true',
        ],
      )
    })

    test('the last cell of the largest board is told as it is', () => {
      const game = new Minesweeper({ rows: 2048, cols: 2048, mines: 1 })
      game.toggleFlag(2047, 2047)
      assert.deepEqual(game.history(), [{ kind: 'mark', row: 2047, col: 2047, undone: false }])
      game.dispose()
    })

    test('goTo shows the position after that many steps, as one change', () => {
      const { below, pick } = random(22)
      const game = new InARow('connect-four')
      const positions = [game.state.cells]
      while (game.state.status === 'playing') positions.push((game.drop(pick(game.legalMoves()).col), game.state.cells))
      let heard = 0
      game.subscribe(() => heard++)
      for (let [jumps, at] = [0, positions.length - 1]; jumps < 50; jumps++) {
        const [n, before] = [below(positions.length), heard]
        assert.equal(game.goTo(n).changed.length, Math.abs(n - at))
        assert.deepEqual([game.state.cells, heard - before], [positions[n], Number(n !== at)])
        assert.equal(game.history().filter(({ undone }) => !undone).length, (at = n))
      }
      assert.deepEqual(game.goTo(positions.length), { ok: false, code: 'NOTHING_TO_REDO' })
      for (const bad of [-1, 1.5, '1', undefined]) assert.throws(() => game.goTo(bad), { code: 'INVALID_ARGUMENT' })
    })

    test('onEnd hears each new ending once, and none that is loaded or gone back to', () => {
      const game = new InARow('tic-tac-toe')
      const endings = endingsOf(game)
      for (const move of TOP_ROW) game.play(...move)
      game.play(2, 2)
      game.undo()
      game.redo()
      game.goTo(0)
      game.goTo(5)
      assert.deepEqual(endings, ['won'])
      const loaded = InARow.load(game.save())
      const later = endingsOf(loaded)
      loaded.undo()
      loaded.redo()
      assert.deepEqual(later, [])
      game.undo()
      game.play(0, 2)
      game.nextRound()
      game.agreeDraw()
      assert.deepEqual(endings, ['won', 'won', 'draw'])
    })

    test('onEnd hears an ending that an earlier listener has already moved on from, until it is stopped', () => {
      const game = corners()
      const stop = game.onEnd(game.restart.bind(game))
      const endings = endingsOf(game)
      game.reveal(0, 0)
      assert.deepEqual([endings, game.state.status], [['lost'], 'ready'])
      stop()
      game.reveal(0, 0)
      assert.equal(game.state.status, 'lost')
      assert.throws(() => game.onEnd('x'), { code: 'INVALID_ARGUMENT' })
    })

    test("onEnd hears a computer player's win", async (t) => {
      const game = new InARow('tic-tac-toe')
      for (const move of TOP_ROW.slice(0, 4)) game.play(...move)
      const endings = endingsOf(game)
      t.after(new ComputerPlayer(game, { player: 1, level: 2 }).stop)
      while (game.state.status === 'playing') await setTimeout(5)
      assert.deepEqual(endings, ['won'])
    })
  })
}

test('onEnd hears the end of autoplay, and no pause', () => {
  const game = new full.Minesweeper({ noGuess: true, seed: 1, record: true })
  const endings = endingsOf(game)
  game.autoplay()
  game.autoplay()
  game.pause()
  assert.deepEqual(endings, ['won'])
})

test('a recording with goTo in it verifies', () => {
  const game = new full.InARow({ preset: 'tic-tac-toe', record: true })
  for (const move of TOP_ROW) game.play(...move)
  for (const n of [2, 2, 5]) game.goTo(n)
  const { ok, winner, undos } = full.InARow.verify(game.recording(), 'tic-tac-toe')
  assert.deepEqual([ok, winner, undos], [true, 1, 1])
})

test("a replay's reading methods answer as the game's did then", () => {
  const game = new full.InARow({ preset: 'renju', record: true })
  const read = (it) => [it.moves(), it.legalMoves(), it.forbiddenMoves(), it.winningLines(), it.isWinningCell(14, 0)]
  const answers = [read(game)]
  for (const { row, col } of full.InARow.fromMoves('renju', 'f8 a1 g8 b1 h10 c1 h9 d1 o15 e1').moves()) {
    answers.push((game.play(row, col), read(game)))
  }
  assert.deepEqual([answers[8][2].length, answers[10][3].length], [1, 1])
  const replay = full.InARow.replay(game.recording())
  answers.forEach((expected, index) => assert.deepEqual((replay.seek(index), read(replay)), expected))
  assert.deepEqual([replay instanceof full.Replay, replay.cellName(7, 7)], [true, 'h8'])
})
