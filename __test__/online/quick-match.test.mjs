import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { setTimeout } from 'node:timers/promises'
import { balancer, clientOf, EXPERT, key, playOut, serve, socketTo, TIC_TAC_TOE, until } from '../support/online.mjs'
import { needsRedis, redisFor } from '../support/redis.mjs'
import { wireTo } from '../support/wire.mjs'

/** A quick match that is watched rather than awaited. */
function seek(client, match) {
  const seeker = {}
  client.quickMatch(match).then(
    (room) => (seeker.room = room),
    (error) => (seeker.error = error),
  )
  return seeker
}

for (const isShared of [false, true]) {
  /** Two servers on one Redis, or one server twice. */
  async function servers(t, options) {
    const redisUrl = isShared ? (await redisFor(t)).url : undefined
    const first = await serve(t, { ...options, redisUrl })
    return [first, isShared ? await serve(t, { ...options, redisUrl }) : first]
  }

  describe(`quick match (Redis: ${isShared})`, { ...(isShared && needsRedis), concurrency: true }, () => {
    test('of a crowd that asks at once, each is in one room with one other', async (t) => {
      const both = await servers(t)
      const clients = await Promise.all(Array.from({ length: 30 }, (_, index) => clientOf(t, both[index % 2])))
      const rooms = await Promise.all(clients.map((client) => client.quickMatch(TIC_TAC_TOE)))
      assert.equal(new Set(rooms.map(({ id }) => id)).size, 15)
      assert.equal(new Set(rooms.map(({ id, seat }) => id + seat)).size, 30)
      await playOut(
        rooms.filter(({ id }) => id === rooms[0].id),
        [
          [0, 0],
          [1, 1],
        ],
      )
    })

    test('only those meet who ask for the same game and clock, however they spell it', async (t) => {
      const [left, right] = await servers(t)
      const clock = { baseMs: 60_000 }
      const unlike = [
        TIC_TAC_TOE,
        EXPERT,
        { ...TIC_TAC_TOE, clock: { baseMs: 1000 } },
        { game: 'in-a-row', options: 'gomoku', clock },
      ]
      const others = await Promise.all(unlike.map(async (match) => seek(await clientOf(t, left), match)))
      const spelt = {
        game: 'in-a-row',
        options: { winLength: 3, cols: 3, rows: 3 },
        clock: { ...clock, incrementMs: 0 },
      }
      const clients = [await clientOf(t, left), await clientOf(t, right)]
      const [one, two] = await Promise.all([
        clients[0].quickMatch({ ...TIC_TAC_TOE, clock }),
        clients[1].quickMatch(spelt),
      ])
      assert.deepEqual([one.id, one.remainingMs(1), others], [two.id, 60_000, [{}, {}, {}, {}]])
    })

    test('nobody meets themselves, on one connection or as one account', async (t) => {
      const [left, right] = await servers(t, { identify: ({ auth }) => ({ id: auth, name: auth }) })
      const as = (auth, server) => clientOf(t, server, { auth, timeoutMs: 20_000 })
      const [phone, laptop] = [await as('ann', left), await as('ann', right)]
      const anns = [phone, phone, laptop].map((client) => seek(client, TIC_TAC_TOE))
      await setTimeout(300)
      assert.deepEqual(anns, [{}, {}, {}])
      const { players } = await (await as('bob', right)).quickMatch(TIC_TAC_TOE)
      assert.deepEqual(
        players.map(({ name }) => name),
        ['ann', 'bob'],
      )
      await until(() => anns.filter(({ room }) => room).length === 1)
    })

    const departures = {
      aborted: async (t, server) => {
        const signal = AbortSignal.timeout(200)
        await assert.rejects((await clientOf(t, server)).quickMatch({ ...TIC_TAC_TOE, signal }), {
          name: 'TimeoutError',
        })
      },
      'hung up': async (t, server) => {
        const client = await clientOf(t, server)
        setTimeout(200).then(() => client.close())
        await assert.rejects(client.quickMatch(TIC_TAC_TOE), { code: 'UNAVAILABLE', message: /closed/ })
      },
      'gone silent': async (t, server) => {
        const { seat } = await (
          await socketTo(t, server)
        ).emitWithAck('seek', { ...TIC_TAC_TOE, member: key(), claim: key() })
        assert.equal(seat, 1)
      },
    }
    for (const [name, depart] of Object.entries(departures)) {
      test(`nobody meets someone who has ${name}`, async (t) => {
        const both = await servers(t)
        await depart(t, both[0])
        const rooms = await Promise.all(both.map(async (server) => (await clientOf(t, server)).quickMatch(TIC_TAC_TOE)))
        assert.equal(rooms[0].id, rooms[1].id)
      })
    }

    test('a seeker whose connection drops goes on seeking', async (t) => {
      const [left, right] = await servers(t)
      const proxy = await balancer(t, left)
      const seeking = (await clientOf(t, proxy)).quickMatch(TIC_TAC_TOE)
      await until(() => proxy.heard.some((frame) => frame.includes('"snapshot"')))
      proxy.cut()
      assert.equal((await (await clientOf(t, right)).quickMatch(TIC_TAC_TOE)).id, (await seeking).id)
    })
  })
}

test('searches that are given up use up no limit', async (t) => {
  const server = await serve(t, { limits: { rooms: 1, roomsPerConnection: 1, newRoomsPerHour: 2 } })
  const proxy = await balancer(t, server)
  const clients = [await clientOf(t, proxy), await clientOf(t, server)]
  for (const afterMs of [0, 1, 50, 50]) {
    await assert.rejects(clients[0].quickMatch({ ...EXPERT, signal: AbortSignal.timeout(afterMs) }), {
      name: 'TimeoutError',
    })
  }
  // An abort does not wait for the server, and only requests on the same connection are sure to arrive after it.
  const seeking = clients[0].quickMatch(TIC_TAC_TOE)
  await Promise.race([seeking, until(() => proxy.heard.some((frame) => frame.includes('"game":"in-a-row"')))])
  assert.equal((await clients[1].quickMatch(TIC_TAC_TOE)).id, (await seeking).id)
})

test('a seeker cannot begin the game alone', async (t) => {
  const [socket, member] = [await socketTo(t, await serve(t)), key()]
  await socket.emitWithAck('seek', { ...EXPERT, member, claim: key() })
  const ruling = await socket.emitWithAck('act', { member, seq: 1, action: { type: 'reveal', row: 0, col: 0 } })
  assert.deepEqual(ruling, { refusal: 'NOT_SEATED', revision: 1 })
})

test('a search outlasts an outage that is longer than timeoutMs, and can be ended during it', async (t) => {
  const server = await serve(t)
  const proxy = await balancer(t, server)
  const wire = await wireTo(t, proxy)
  const [client, quitter] = await Promise.all([1, 2].map(() => clientOf(t, wire, { timeoutMs: 2000 })))
  const stop = new AbortController()
  const seekers = [
    seek(client, TIC_TAC_TOE),
    seek(client, { ...EXPERT, signal: stop.signal }),
    seek(quitter, { game: 'in-a-row', options: 'gomoku' }),
  ]
  await until(() => proxy.heard.filter((frame) => frame.includes('"snapshot"')).length === 3)
  await setTimeout(200)
  wire.stall()
  wire.cut()
  await setTimeout(3500)
  assert.deepEqual(seekers, [{}, {}, {}])
  stop.abort()
  quitter.close()
  await until(() => seekers[1].error?.name === 'AbortError' && /closed/.test(seekers[2].error?.message))
  wire.resume()
  const { id } = await (await clientOf(t, server)).quickMatch(TIC_TAC_TOE)
  await until(() => seekers[0].room?.id === id)
})
