import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { setTimeout } from 'node:timers/promises'
import { InARow } from 'gridplay'
import {
  clientOf,
  EXPERT,
  key,
  pair,
  playOut,
  refused,
  serve,
  socketTo,
  TIC_TAC_TOE,
  TOP_ROW_WIN,
  until,
} from '../support/online.mjs'

const against = (level, game = TIC_TAC_TOE) => ({ ...game, computer: { level } })
const computers = ({ players }) => players.map(({ computer }) => computer)
const myTurn = (room) => until(() => room.state.status !== 'playing' || room.state.turn === room.seat)

async function playOn(room, moves = Infinity) {
  for (await myTurn(room); moves-- > 0 && room.state.status === 'playing'; await myTurn(room)) {
    const [{ row, col }] = room.legalMoves()
    assert.equal((await room.play(row, col)).ok, true)
  }
}

describe('a computer player', { concurrency: true }, () => {
  test('plays a game to its end, is named to onGameEnd, and opens the rematch', async (t) => {
    const ended = []
    const room = await (await clientOf(t, await serve(t, { onGameEnd: (game) => ended.push(game) }))).create(against(5))
    assert.deepEqual(room.players[1], { seat: 2, connected: true, name: null, computer: 5 })
    await playOn(room)
    await until(() => ended.length > 0)
    const [{ recording, options }] = ended
    assert.deepEqual(
      [room.state.winner, InARow.verify(recording, options).winner, computers(ended[0])],
      [2, 2, [null, 5]],
    )
    await room.rematch()
    assert.deepEqual([room.pending, room.score.wins], [null, [0, 1]])
    await until(() => room.state.moveCount === 1)
  })

  test('opens a room in which it is first, and nobody else gets its seat', async (t) => {
    const server = await serve(t)
    const options = { preset: 'connect-four', firstPlayer: 2 }
    const room = await (await clientOf(t, server)).create(against(2, { game: 'in-a-row', options }))
    const visitor = await (await clientOf(t, server)).join(room.id)
    assert.deepEqual([visitor.seat, await visitor.drop(0)], [null, refused('NOT_SEATED')])
    await until(() => visitor.state.moveCount === 1)
  })

  test('is added to a free seat by a player, and takes over the game with the score at nil', async (t) => {
    const server = await serve(t)
    const [one, two] = await pair(t, TIC_TAC_TOE, server)
    await one.resign()
    await Promise.all([one.rematch(), two.rematch()])
    await until(() => one.state.status === 'playing' && two.state.status === 'playing')
    await playOut([one, two], TOP_ROW_WIN.slice(0, 3))
    assert.deepEqual(await two.addComputer({ level: 3 }), refused('NO_FREE_SEAT'))
    const watcher = await (await clientOf(t, server)).join(one.id)
    await one.leave()
    assert.deepEqual(await watcher.addComputer({ level: 3 }), refused('NOT_SEATED'))
    await assert.rejects(two.addComputer({ level: 6 }), { code: 'INVALID_ARGUMENT', message: /level/ })
    await two.addComputer({ level: 3 })
    await myTurn(two)
    assert.deepEqual([computers(two), two.score.wins, two.state.lastMove], [[3, null], [0, 0], { row: 0, col: 2 }])
    const team = await (await clientOf(t, server)).create(EXPERT)
    await assert.rejects(team.addComputer({ level: 1 }), { code: 'INVALID_ARGUMENT', message: /addComputer/ })
  })

  test('grants an undo and a new game, also while it thinks, and drops the move that it had in mind', async (t) => {
    const room = await (await clientOf(t, await serve(t))).create(against(5, { game: 'in-a-row', options: 'gomoku' }))
    await room.play(7, 7)
    await setTimeout(400)
    await room.requestUndo()
    assert.deepEqual([room.pending, room.state.moveCount], [null, 0])
    await setTimeout(1500)
    assert.equal(room.state.moveCount, 0)
    await playOn(room, 1)
    await room.rematch()
    assert.deepEqual([room.pending, room.state.starter], [null, 2])
  })

  test('grants neither in a game that counts, nor an early draw', async (t) => {
    const room = await (await clientOf(t, await serve(t, { onGameEnd() {} }))).create(against(5))
    await playOn(room, 1)
    assert.deepEqual([room.canRequestUndo, await room.requestUndo()], [false, refused('NOTHING_TO_UNDO')])
    for (const ask of [room.offerDraw, room.rematch]) {
      await ask()
      assert.deepEqual([room.pending, room.state.moveCount, room.state.status], [null, 2, 'playing'])
    }
  })

  test('takes a draw in a drawn or lost position, and plays on in a won one', async (t) => {
    const server = await serve(t)
    async function answerAfter(moves, isOnTurn) {
      const [one, two] = await pair(t, TIC_TAC_TOE, server)
      await playOut([one, two], moves)
      await two.leave()
      await one.addComputer({ level: 5 })
      if (isOnTurn) await myTurn(one)
      await one.offerDraw()
      await until(() => !one.pending)
      return one.state.endReason
    }
    // X is to move, and then O.
    const [drawn, lost, won] = [
      [
        [1, 1],
        [0, 0],
      ],
      [
        [1, 1],
        [0, 1],
      ],
      [
        [0, 1],
        [1, 1],
        [2, 1],
      ],
    ]
    const answers = [answerAfter(drawn), answerAfter(lost), answerAfter(won), answerAfter(won, true)]
    assert.deepEqual(await Promise.all([...answers, answerAfter([])]), ['agreed', 'agreed', null, null, null])
  })

  test('neither loses on time nor can be claimed against, and wins on time', async (t) => {
    const server = await serve(t, { limits: { graceMs: 1, turnMs: 1 } })
    const client = await clientOf(t, server)
    const room = await client.create(against(5, { ...TIC_TAC_TOE, clock: { moveMs: 200 }, listed: true }))
    await room.play(0, 0)
    assert.deepEqual([room.claimableInMs, await room.claim()], [null, refused('CANNOT_CLAIM')])
    const unsubscribe = room.subscribe(() => room.state.moveCount === 2 && (unsubscribe(), room.play(0, 1)))
    await until(() => room.state.status === 'won')
    assert.deepEqual([room.state.winner, room.state.endReason], [2, 'timeout'])
  })

  test('agrees no draw once the flag of whoever offered it has fallen', async (t) => {
    const room = await (
      await clientOf(t, await serve(t))
    ).create(against(5, { ...TIC_TAC_TOE, clock: { baseMs: 1000 } }))
    await playOn(room, 2)
    await until(() => room.remainingMs(1) < 200)
    await room.offerDraw()
    await until(() => room.state.status !== 'playing')
    assert.equal(room.state.endReason, 'timeout')
  })

  test('steps into a quick match when nobody comes, and not when somebody does', async (t) => {
    const server = await serve(t)
    const seek = async (afterMs) =>
      (await clientOf(t, server)).quickMatch({ ...TIC_TAC_TOE, computer: { level: 2, afterMs } })
    const began = performance.now()
    const alone = await seek(300)
    assert.ok(performance.now() - began >= 295)
    await playOn(alone, 1)
    assert.deepEqual([computers(alone), alone.state.moveCount], [[null, 2], 2])
    const person = await clientOf(t, server)
    const [one, two] = await Promise.all([seek(15_000), person.quickMatch(TIC_TAC_TOE)])
    assert.deepEqual([one.id, computers(one)], [two.id, [null, null]])
    assert.deepEqual(computers(await seek(0)), [null, 2])
  })
})

test('computer players search one at a time, for less when many wait, and addresses take turns', async (t) => {
  const server = await serve(t, { trustedProxies: 1, limits: { computerMoveMs: 400 } })
  const [times, order] = [[], []]
  let [running, most, areAllOpen] = [0, 0, false]
  t.mock.method(InARow.prototype, 'bestMove', async function ({ timeMs, level }) {
    times.push(timeMs)
    order.push(level)
    most = Math.max(most, ++running)
    await until(() => areAllOpen)
    await setTimeout(50)
    running--
    return this.legalMoves()[0]
  })
  const open = async (address, level, count) => {
    const socket = await socketTo(t, server, { extraHeaders: { 'x-forwarded-for': address } })
    const room = against(level, { game: 'in-a-row', options: { preset: 'gomoku', firstPlayer: 2 } })
    await Promise.all(
      Array.from({ length: count }, () => socket.emitWithAck('create', { ...room, member: key(), claim: key() })),
    )
  }
  await open('192.0.2.1', 1, 20)
  await open('192.0.2.2', 2, 1)
  areAllOpen = true
  await until(() => times.length === 21)
  assert.deepEqual([most, times.at(-1)], [1, 400])
  assert.ok(order.indexOf(2) < 15 && Math.min(...times) < 50, `${order} ${times}`)
})
