import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { InARow } from 'gridplay'
import { agree, clientOf, FAST, pair, refused, serve, until } from '../support/online.mjs'
import { random } from '../support/random.mjs'
import { make, RULES, SWAP2 } from '../variants/games.mjs'

const roomOf = (options, more) => ({ game: 'in-a-row', options, ...more })
const reading = (game) => [{ ...game.state, canUndo: null }, game.moves(), game.legalMoves(), game.winningLines()]

/** Whoever is to move makes each move. */
async function makeAll(rooms, ...moves) {
  for (const move of moves) {
    const mover = rooms[rooms[0].state.turn - 1]
    assert.equal((await make(mover, Array.isArray(move) ? { row: move[0], col: move[1] } : move)).ok, true)
    await agree(mover, ...rooms)
  }
}

describe('a room of a variant', { concurrency: true }, () => {
  test('reads as the same game played locally, and its result is verified', async (t) => {
    const ended = []
    const server = await serve(t, { limits: FAST, onGameEnd: (game) => ended.push(game) })
    for (const [index, options] of RULES.entries()) {
      const [rooms, local, dice] = [await pair(t, roomOf(options), server), new InARow(options), random(index)]
      while (local.state.status === 'playing') {
        const choice = local.state.moveCount === 3 && options.firstPlayer ? 'defer' : 'swap'
        const move = local.state.openingPhase === 'choosing' ? choice : dice.pick(local.legalMoves())
        make(local, move)
        await makeAll(rooms, move)
        assert.deepEqual(reading(rooms[1]), reading(local))
      }
      await until(() => ended.length > index)
      const { ok, winner } = InARow.verify(ended[index].recording, ended[index].options)
      assert.deepEqual([ok, winner], [true, local.state.winner])
    }
  })

  test('times whole turns at Connect6, and takes them back whole', async (t) => {
    const clock = { baseMs: 600_000, incrementMs: 3_600_000 }
    const rooms = await pair(t, roomOf('connect6', { clock }), await serve(t))
    const [one, two] = rooms
    await makeAll(rooms, [0, 0], [1, 0])
    assert.deepEqual([one.runningSeat, await one.play(5, 5)], [null, refused('NOT_YOUR_TURN')])
    await makeAll(rooms, [1, 1], [0, 1])
    assert.ok(one.runningSeat === 1 && one.remainingMs(1) <= clock.baseMs)
    await makeAll(rooms, [0, 2])
    assert.ok(one.runningSeat === 2 && Math.round(one.remainingMs(1) / clock.incrementMs) === 1)
    await one.requestUndo()
    await agree(one, two)
    await two.answerUndo(true)
    assert.deepEqual([two.state.moveCount, two.state.piecesLeft], [3, 2])
  })

  test('limits the whole of a Swap2 opening as a first move, and lets the other player open the rematch', async (t) => {
    const rooms = await pair(t, roomOf(SWAP2, { clock: { baseMs: 600_000 } }), await serve(t))
    const [one, two] = rooms
    await makeAll(rooms, [7, 7], [7, 8])
    assert.deepEqual(
      [one.turnLeftMs > 0, await one.swap(), await two.swap()],
      [true, refused('WRONG_PHASE'), refused('NOT_YOUR_TURN')],
    )
    await makeAll(rooms, [7, 9], 'swap')
    assert.deepEqual([one.state.starter, one.runningSeat], [2, 1])
    await one.resign()
    await one.rematch()
    await agree(one, two)
    await two.rematch()
    assert.deepEqual([two.state.starter, two.state.turn, two.score.wins], [2, 2, [0, 1]])
  })

  test('has a computer that plays both pieces of a turn, and swaps', async (t) => {
    const client = await clientOf(t, await serve(t))
    const [six, swap2] = await Promise.all(
      ['connect6', SWAP2].map((options) => client.create(roomOf(options, { computer: { level: 2 } }))),
    )
    await six.play(9, 9)
    for (const [row, col] of [
      [7, 7],
      [0, 0],
      [8, 8],
    ])
      await swap2.play(row, col)
    await until(() => six.state.turn === 1 && swap2.state.turn === 1)
    assert.deepEqual([six.state.moveCount, swap2.state.starter], [3, 2])
  })
})
