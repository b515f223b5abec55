// A game ends fairly whatever the other player does.
import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { setTimeout } from 'node:timers/promises'
import { InARow } from 'gridplay'
import {
  agree,
  clientOf,
  EXPERT,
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

const NIL = { wins: [0, 0], draws: 0 }

describe('a player who leaves', { concurrency: true }, () => {
  test('does not have a win undone', async (t) => {
    const [one, two] = await pair(t, TIC_TAC_TOE, await serve(t))
    await playOut([one, two], TOP_ROW_WIN)
    await one.leave()
    assert.deepEqual(await two.requestUndo(), refused('GAME_OVER'))
    assert.deepEqual([two.state.winner, two.state.canUndo, two.canRequestUndo], [1, false, false])
  })

  test('does not have a move taken back', async (t) => {
    const { one, two } = await underway(t, TIC_TAC_TOE, await serve(t))
    await two.leave()
    assert.deepEqual(await one.requestUndo(), refused('NOT_SEATED'))
    assert.deepEqual([one.state.moveCount, one.state.canUndo], [2, false])
  })

  test('leaves no result to a newcomer, whether scored or still on the board', async (t) => {
    const server = await serve(t)
    const [one, two] = await pair(t, TIC_TAC_TOE, server)
    await playOut([one, two], TOP_ROW_WIN)
    await Promise.all([one.rematch(), two.rematch()])
    await two.resign()
    await one.leave()
    const newcomer = await (await clientOf(t, server)).join(two.id)
    assert.deepEqual(
      [newcomer.seat, newcomer.score, newcomer.state.score, newcomer.state.status],
      [1, NIL, NIL, 'playing'],
    )
    await newcomer.resign()
    await Promise.all([newcomer.rematch(), two.rematch()])
    await agree(newcomer, two)
    assert.deepEqual(two.score.wins, [0, 1])
  })

  test('can have the game claimed at once', async (t) => {
    const { one, two } = await underway(t, TIC_TAC_TOE, await serve(t))
    assert.deepEqual([await two.claim(), two.claimableInMs], [refused('CANNOT_CLAIM'), null])
    await one.leave()
    await until(() => two.claimableInMs === 0)
    assert.equal((await two.claim()).ok, true)
    assert.deepEqual([two.state.winner, two.state.endReason, two.claimableInMs], [2, 'abandoned', null])
    assert.deepEqual([await two.claim(), await two.requestUndo()], [refused('CANNOT_CLAIM'), refused('GAME_OVER')])
  })
})

describe('a player who is away', { concurrency: true }, () => {
  test('loses once the grace is over, which subscribers are told', async (t) => {
    const server = await serve(t, { limits: { graceMs: 1500 } })
    const { one, two, clients } = await underway(t, TIC_TAC_TOE, server)
    const told = []
    one.subscribe(() => told.push(one.claimableInMs))
    clients[1].close()
    await until(() => told.length > 0)
    assert.ok(told[0] > 0 && told[0] < 1600, `${told[0]} ms`)
    assert.deepEqual(await one.claim(), refused('CANNOT_CLAIM'))
    await until(() => told.at(-1) === 0)
    assert.equal((await one.claim()).ok, true)
    const back = await (await clientOf(t, server)).join(one.id, two.token)
    assert.deepEqual([back.seat, back.state.winner, back.state.endReason], [2, 1, 'abandoned'])
  })

  test('is safe again on coming back, and while another tab is open', async (t) => {
    const server = await serve(t, { limits: { graceMs: 1 } })
    const { one, two, clients } = await underway(t, TIC_TAC_TOE, server)
    clients[1].close()
    await until(() => one.claimableInMs === 0)
    const tabs = [await clientOf(t, server), await clientOf(t, server)]
    for (const tab of tabs) await tab.join(one.id, two.token)
    tabs[0].close()
    await one.play(2, 2)
    assert.deepEqual([await one.claim(), one.claimableInMs], [refused('CANNOT_CLAIM'), null])
  })

  test('without having moved loses only the seat', async (t) => {
    const server = await serve(t, { limits: { graceMs: 1 } })
    const [one, guest] = [await (await clientOf(t, server)).create(TIC_TAC_TOE), await clientOf(t, server)]
    await guest.join(one.id)
    await one.play(0, 0)
    guest.close()
    await until(() => one.claimableInMs === 0)
    assert.deepEqual(await one.claim(), { ok: true, changed: [0] })
    assert.deepEqual([one.state.status, one.score, one.players.length, one.claimableInMs], ['playing', NIL, 1, null])
  })
})

describe('a first reply that comes after the opener has gone', { concurrency: true }, () => {
  async function stalled(t, go) {
    const server = await serve(t, { limits: { graceMs: 1 } })
    const host = await clientOf(t, server)
    const one = await host.create({ ...TIC_TAC_TOE, clock: { baseMs: 60_000 } })
    const two = await (await clientOf(t, server)).join(one.id)
    await playOut([one, two], [[0, 0]])
    await go(one, host)
    await until(() => two.claimableInMs === 0)
    assert.equal((await two.play(1, 1)).ok, true)
    assert.equal(two.runningSeat, null)
    return { server, one, two }
  }

  for (const [how, go] of Object.entries({ left: (one) => one.leave(), 'hung up': (_one, host) => host.close() })) {
    test(`wins nothing from one who has ${how}`, async (t) => {
      const { two } = await stalled(t, go)
      assert.equal((await two.claim()).ok, true)
      assert.deepEqual([two.state.status, two.state.moveCount, two.score], ['playing', 0, NIL])
    })

    test(`starts the clock once someone is in the seat of one who has ${how}`, async (t) => {
      const { server, one } = await stalled(t, go)
      const back = await (await clientOf(t, server)).join(one.id, one.token)
      assert.deepEqual([back.seat, back.runningSeat, back.state.moveCount], [1, 1, 2])
    })
  }
})

describe('a first move that never comes', { concurrency: true }, () => {
  const TIMED = { ...TIC_TAC_TOE, clock: { baseMs: 60_000 } }

  test('can be claimed on the clock after the grace, with no result', async (t) => {
    const ended = []
    const server = await serve(t, { limits: { graceMs: 2000 }, onGameEnd: (game) => ended.push(game) })
    const [one, two] = await pair(t, TIMED, server)
    assert.deepEqual([one.claimableInMs, two.claimableInMs > 0], [null, true])
    assert.deepEqual(await two.claim(), refused('CANNOT_CLAIM'))
    await until(() => two.claimableInMs === 0)
    await playOut([one, two], [[0, 0]])
    assert.deepEqual([one.claimableInMs > 0, two.claimableInMs], [true, null])
    await until(() => one.claimableInMs === 0)
    // Asking for something buys no time.
    await two.rematch()
    assert.deepEqual(await one.claim(), { ok: true, changed: [0] })
    await until(() => two.seat === null)
    await server.close()
    assert.deepEqual([one.state.status, one.score, one.claimableInMs, ended], ['playing', NIL, null, []])
  })

  test('is timed from when both are seated, and again in a rematch, on every server', needsRedis, async (t) => {
    const options = { redisUrl: (await redisFor(t)).url, limits: { graceMs: 2000 } }
    const one = await (await clientOf(t, await serve(t, options))).create(TIMED)
    await setTimeout(2000)
    const two = await (await clientOf(t, await serve(t, options))).join(one.id)
    assert.ok(two.claimableInMs > 0)
    await playOut([one, two], TOP_ROW_WIN.slice(0, 2))
    assert.deepEqual([one.claimableInMs, two.claimableInMs], [null, null])
    await one.rematch()
    await two.rematch()
    await until(() => one.claimableInMs === 0)
    assert.deepEqual([await two.claim(), (await one.claim()).ok], [refused('CANNOT_CLAIM'), true])
  })

  test('can be claimed after a quick match, but not between friends with no clock', async (t) => {
    const server = await serve(t, { limits: { graceMs: 1 } })
    const seek = async () => (await clientOf(t, server)).quickMatch(TIC_TAC_TOE)
    const stranger = (await Promise.all([seek(), seek()])).find(({ seat }) => seat === 2)
    await until(() => stranger.claimableInMs === 0)
    assert.deepEqual([(await stranger.claim()).ok, stranger.players.length], [true, 1])
    const [, friend] = await pair(t, TIC_TAC_TOE, server)
    assert.deepEqual([await friend.claim(), friend.claimableInMs], [refused('CANNOT_CLAIM'), null])
  })
})

describe('a turn that never ends', { concurrency: true }, () => {
  async function strangers(t, options) {
    const server = await serve(t, { limits: { turnMs: 1500 }, ...options })
    const seekers = [await clientOf(t, server), await clientOf(t, server)]
    const rooms = await Promise.all(seekers.map((client) => client.quickMatch(TIC_TAC_TOE)))
    if (rooms[0].seat === 2) for (const list of [rooms, seekers]) list.reverse()
    await playOut(rooms, TOP_ROW_WIN.slice(0, 3))
    return { seekers, one: rooms[0], two: rooms[1] }
  }

  test('can be claimed after a quick match, whatever the player asks for meanwhile', async (t) => {
    const { one, two } = await strangers(t)
    assert.deepEqual([await one.claim(), two.claimableInMs], [refused('CANNOT_CLAIM'), null])
    assert.deepEqual([one.turnLeftMs, two.turnLeftMs > 0], [null, true])
    await until(() => one.claimableInMs === 0 && two.turnLeftMs === 0)
    for (const ask of [two.rematch, two.requestUndo, two.offerDraw, () => two.play(0, 0)]) await ask.call(two)
    assert.equal((await one.claim()).ok, true)
    assert.deepEqual([one.state.winner, one.state.endReason], [1, 'abandoned'])
  })

  test('is over once the player has moved after all', async (t) => {
    const { one, two } = await strangers(t)
    await until(() => one.claimableInMs === 0)
    await playOut([one, two], [[2, 2]])
    assert.deepEqual([await one.claim(), await two.claim()], [refused('CANNOT_CLAIM'), refused('CANNOT_CLAIM')])
  })

  test('is not begun anew by leaving and coming back', async (t) => {
    const { one, two, seekers } = await strangers(t)
    await until(() => one.claimableInMs === 0)
    await two.leave()
    assert.equal((await seekers[1].join(one.id)).seat, 2)
    assert.deepEqual([(await one.claim()).ok, one.state.winner], [true, 1])
  })

  for (const [how, go] of Object.entries({
    leaves: (one) => one.leave(),
    'hangs up': (_one, client) => client.close(),
  })) {
    test(`loses when the other tires of waiting, and ${how}`, async (t) => {
      const ended = []
      const { one, two, seekers } = await strangers(t, { onGameEnd: (game) => ended.push(game) })
      await until(() => one.claimableInMs === 0)
      await go(one, seekers[0])
      await until(() => ended.length > 0)
      assert.deepEqual([await two.claim(), ended[0].state.winner], [refused('CANNOT_CLAIM'), 1])
    })
  }

  test('has a limit in a listed room, and none between friends or on a clock', async (t) => {
    const server = await serve(t)
    const limited = async (game) => (await underway(t, { ...TIC_TAC_TOE, ...game }, server)).two.claimableInMs
    assert.ok((await limited({ listed: true })) > 170_000)
    assert.deepEqual([await limited({}), await limited({ listed: true, clock: { baseMs: 60_000 } })], [null, null])
  })
})

describe('a friend keeps the score', { concurrency: true }, () => {
  async function twoNil(t) {
    const server = await serve(t, { limits: { graceMs: 1 } })
    const [host, friend] = [await clientOf(t, server), await clientOf(t, server)]
    const one = await host.create({ ...TIC_TAC_TOE, clock: { baseMs: 60_000 } })
    const two = await friend.join(one.id)
    for (const _ of [1, 2]) {
      await two.resign()
      await two.rematch()
      await one.rematch()
      await agree(one, two)
    }
    return { server, friend, one, two, token: two.token }
  }

  const goings = {
    leaves: ({ two }) => two.leave(),
    'is claimed against': async ({ one, two }) => {
      await playOut([one, two], [[0, 0]])
      await until(() => one.claimableInMs === 0)
      await one.claim()
      await until(() => two.seat === null)
    },
  }
  for (const [name, go] of Object.entries(goings)) {
    test(`who ${name}, and joins again on the same client or with the old token`, async (t) => {
      for (const isSameClient of [true, false]) {
        const game = await twoNil(t)
        await go(game)
        const { id } = game.one
        const back = await (isSameClient ? game.friend.join(id) : (await clientOf(t, game.server)).join(id, game.token))
        assert.deepEqual([back.seat, back.score.wins], [2, [2, 0]])
        assert.notEqual(back.token, game.token)
      }
    })
  }

  test('who is claimed against, and takes the seat again', async (t) => {
    const game = await twoNil(t)
    await goings['is claimed against'](game)
    await game.two.takeSeat()
    assert.deepEqual([game.two.seat, game.two.score.wins], [2, [2, 0]])
  })

  test('on their own side when both have left, and not after someone else has had the seat', async (t) => {
    const { server, friend, one, two } = await twoNil(t)
    await Promise.all([one.leave(), two.leave()])
    const back = await friend.join(one.id)
    assert.deepEqual([back.seat, back.score.wins], [2, [2, 0]])
    assert.deepEqual((await (await clientOf(t, server)).join(one.id)).score, NIL)
  })
})

describe('a draw', { concurrency: true }, () => {
  test('that is offered and accepted ends the game for good, and is scored and told', async (t) => {
    const ended = []
    const server = await serve(t, { onGameEnd: (game) => ended.push(game) })
    const { one, two } = await underway(t, { ...TIC_TAC_TOE, clock: { baseMs: 60_000 } }, server)
    await two.offerDraw()
    assert.deepEqual([two.pending, await two.answerDraw(true)], [{ kind: 'draw', seat: 2 }, refused('NOT_YOUR_TURN')])
    assert.equal((await one.answerDraw(true)).ok, true)
    assert.deepEqual(
      [one.state.status, one.state.endReason, one.pending, one.runningSeat],
      ['draw', 'agreed', null, null],
    )
    assert.deepEqual([await one.offerDraw(), await one.requestUndo()], [refused('GAME_OVER'), refused('GAME_OVER')])
    await until(() => ended.length > 0)
    assert.equal(InARow.verify(ended[0].recording, ended[0].options).endReason, 'agreed')
    await one.rematch()
    await two.rematch()
    assert.deepEqual(two.score, { wins: [0, 0], draws: 1 })
  })

  test('can be declined, withdrawn or played past, and two offers are an agreement', async (t) => {
    const { one, two } = await underway(t, TIC_TAC_TOE, await serve(t))
    for (const end of [() => one.answerDraw(false), () => two.answerDraw(false), () => one.play(2, 2)]) {
      await two.offerDraw()
      await end()
      await until(() => !one.pending && !two.pending)
      assert.deepEqual(await one.answerDraw(true), refused('NOTHING_TO_ANSWER'))
    }
    await Promise.all([one.offerDraw(), two.offerDraw()])
    await until(() => one.state.endReason === 'agreed')
    assert.deepEqual(await one.requestUndo(), refused('GAME_OVER'))
  })

  test('needs an opponent', async (t) => {
    const client = await clientOf(t, await serve(t))
    assert.deepEqual(await (await client.create(TIC_TAC_TOE)).offerDraw(), refused('NOT_SEATED'))
    await assert.rejects((await client.create(EXPERT)).offerDraw(), { code: 'INVALID_ARGUMENT', message: /offerDraw/ })
  })
})

test('a host who is alone can neither resign nor claim, and a team has nothing to claim', async (t) => {
  const server = await serve(t)
  const host = await (await clientOf(t, server)).create(TIC_TAC_TOE)
  assert.deepEqual([await host.resign(), await host.claim()], [refused('NOT_SEATED'), refused('CANNOT_CLAIM')])
  const [one, two] = await pair(t, EXPERT, server)
  await two.leave()
  assert.deepEqual(await one.claim(), refused('CANNOT_CLAIM'))
})

test('canRequestUndo says whether requestUndo is accepted, and canUndo whether it is from anyone', async (t) => {
  const server = await serve(t)
  const [one, two] = await pair(t, TIC_TAC_TOE, server)
  const rooms = [one, two, await (await clientOf(t, server)).join(one.id)]
  for (const [step, expected] of [
    [() => {}, [false, false, false]],
    [() => one.play(0, 0), [true, false, false]],
    [() => two.play(1, 1), [true, true, false]],
    [() => one.resign(), [false, false, false]],
  ]) {
    await step()
    await agree(...rooms)
    assert.equal(one.state.canUndo, expected.includes(true))
    for (const [index, room] of rooms.entries()) {
      assert.deepEqual([room.canRequestUndo, (await room.requestUndo()).ok], [expected[index], expected[index]])
    }
  }
})

test('claimCallsOff tells whether a claim will win, and a pass counts as a move', async (t) => {
  const server = await serve(t)
  for (const hasPassed of [false, true]) {
    const [one, two] = await pair(t, { game: 'in-a-row', options: 'renju' }, server)
    await playOut([one, two], [[7, 7]])
    if (hasPassed) await two.pass()
    await two.leave()
    await until(() => one.claimableInMs === 0)
    assert.equal(one.claimCallsOff, !hasPassed)
    await one.claim()
    assert.equal(one.state.status, hasPassed ? 'won' : 'playing')
  }
})
