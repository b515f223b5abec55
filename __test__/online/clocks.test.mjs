import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { setTimeout } from 'node:timers/promises'
import {
  agree,
  clientOf,
  pair,
  playOut,
  refused,
  serve,
  TIC_TAC_TOE,
  TOP_ROW_WIN,
  underway,
  until,
} from '../support/online.mjs'
import { needsRedis, redisFor } from '../support/redis.mjs'

const timed = (baseMs, incrementMs) => ({ ...TIC_TAC_TOE, clock: { baseMs, incrementMs } })
const times = (room) => [room.remainingMs(1), room.remainingMs(2)]

describe('clocks', { concurrency: true }, () => {
  test('a room without one has no times', async (t) => {
    const { one } = await underway(t, TIC_TAC_TOE, await serve(t))
    assert.deepEqual([one.clock, one.runningSeat, times(one)], [null, null, [null, null]])
  })

  test('they run once each side has moved, for the side to move, which gains the increment', async (t) => {
    const [one, two] = await pair(t, timed(60_000, 30_000), await serve(t))
    assert.deepEqual(two.clock, { baseMs: 60_000, incrementMs: 30_000 })
    await playOut([one, two], [[0, 0]])
    await setTimeout(50)
    assert.deepEqual([one.runningSeat, times(one)], [null, [60_000, 60_000]])

    const began = performance.now()
    await playOut([one, two], [[1, 1]])
    await until(() => two.remainingMs(1) < 59_700)
    assert.deepEqual([two.runningSeat, two.remainingMs(2), two.remainingMs(null)], [1, 60_000, null])
    assert.throws(() => two.remainingMs(0), { code: 'INVALID_ARGUMENT', message: /seat/ })
    await playOut([one, two], [[0, 1]])
    const spent = 90_000 - one.remainingMs(1)
    assert.ok(spent > 0 && spent < performance.now() - began + 250, `${spent} ms`)
    assert.deepEqual([one.runningSeat, two.remainingMs(1)], [2, one.remainingMs(1)])
  })

  test('they stop at the end, which is final, and start afresh at a rematch', async (t) => {
    const [one, two] = await pair(t, timed(60_000, 1000), await serve(t))
    await playOut([one, two], TOP_ROW_WIN)
    const final = times(one)
    await setTimeout(50)
    assert.deepEqual([one.runningSeat, times(two), await two.requestUndo()], [null, final, refused('GAME_OVER')])
    await one.rematch()
    await two.rematch()
    assert.deepEqual([two.runningSeat, times(two)], [null, [60_000, 60_000]])
  })

  test('a take-back hands the clock to the player who is now to move', async (t) => {
    const [one, two] = await pair(t, timed(60_000), await serve(t))
    await playOut([one, two], TOP_ROW_WIN.slice(0, 3))
    await one.requestUndo()
    await two.answerUndo(true)
    assert.deepEqual([two.state.turn, two.runningSeat], [1, 1])
  })

  test('a flag falls by itself, not before its time, and for good', async (t) => {
    const [one, two] = await pair(t, timed(800), await serve(t))
    await one.play(0, 0)
    const began = performance.now()
    await two.play(1, 1)
    await until(() => two.state.status === 'won')
    assert.ok(performance.now() - began >= 790)
    await agree(two, one)
    assert.deepEqual([one.state.winner, one.state.endReason, times(one)], [2, 'timeout', [0, 800]])
    assert.deepEqual([await one.play(2, 2), await one.requestUndo()], [refused('GAME_OVER'), refused('GAME_OVER')])
  })

  test('moveMs is whole again for each move, and a move that overruns it loses', async (t) => {
    const { one, two } = await underway(t, { ...TIC_TAC_TOE, clock: { moveMs: 2000 } }, await serve(t))
    assert.deepEqual(one.clock, { baseMs: 0, incrementMs: 0, moveMs: 2000 })
    await until(() => one.remainingMs(1) < 1700)
    const began = performance.now()
    await playOut([one, two], [[0, 1]])
    assert.deepEqual([one.remainingMs(1), one.runningSeat], [2000, 2])
    await until(() => one.state.status === 'won')
    assert.ok(performance.now() - began >= 1990)
    assert.deepEqual([one.state.winner, one.state.endReason, times(one)], [1, 'timeout', [2000, 0]])
  })

  test('with both baseMs and moveMs, a flag falls at whichever ends first', async (t) => {
    const clock = { baseMs: 3000, incrementMs: 100, moveMs: 2500 }
    const { one, two } = await underway(t, { ...TIC_TAC_TOE, clock }, await serve(t))
    assert.deepEqual([one.clock, one.remainingMs(2)], [clock, 2500])
    await until(() => one.remainingMs(1) < 1500)
    await playOut([one, two], [[0, 1]])
    const left = one.remainingMs(1)
    assert.ok(left > 600 && left < 2200, `${left} ms are left for the game`)
    await until(() => one.state.status === 'won')
    assert.deepEqual([one.state.endReason, times(one)], ['timeout', [left, 0]])
  })

  test('leaving a game on the clock loses it, and the one who stays cannot lose on time', async (t) => {
    const { one, two } = await underway(t, timed(1500), await serve(t))
    await two.leave()
    await until(() => one.state.status === 'won')
    assert.deepEqual([one.state.winner, one.state.endReason], [1, 'abandoned'])
  })

  for (const isShared of [false, true]) {
    test(`a flag falls with nobody connected (Redis: ${isShared})`, isShared ? needsRedis : {}, async (t) => {
      const ended = []
      const options = {
        onGameEnd: (game) => ended.push(game),
        redisUrl: isShared ? (await redisFor(t)).url : undefined,
      }
      const first = await serve(t, options)
      const { one, clients } = await underway(t, timed(1000), first, isShared ? await serve(t, options) : first)
      for (const client of clients) client.close()
      await until(() => ended.length > 0)
      const { state } = await (await clientOf(t, first)).join(one.id)
      assert.deepEqual([state.endReason, ended.map((game) => game.state)], ['timeout', [state]])
    })
  }
})
