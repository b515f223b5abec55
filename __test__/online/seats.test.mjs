import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import {
  agree,
  balancer,
  clientOf,
  EXPERT,
  key,
  pair,
  playOut,
  refused,
  serve,
  socketTo,
  TIC_TAC_TOE,
  until,
} from '../support/online.mjs'
import { wireTo } from '../support/wire.mjs'

describe('seats', () => {
  test('a token resumes its seat, and the others see who is connected', async (t) => {
    const server = await serve(t)
    const one = await (await clientOf(t, server)).create(TIC_TAC_TOE)
    assert.deepEqual(one.players, [{ seat: 1, connected: true, name: null, computer: null }])
    const client = await clientOf(t, server)
    const two = await client.join(one.id)
    client.close()
    assert.equal(two.connected, false)
    await assert.rejects(two.play(0, 0), { code: 'UNAVAILABLE', message: /closed/ })
    await until(() => one.players[1]?.connected === false)

    const again = await clientOf(t, server)
    assert.equal((await again.join(one.id, key())).seat, null)
    const resumed = await again.join(one.id, two.token)
    assert.deepEqual([resumed.seat, resumed.token], [2, two.token])
    await until(() => one.players[1].connected)
  })

  test('a token that holds no seat takes a free one, under a new token', async (t) => {
    const server = await serve(t)
    const [{ id }, stranger] = [await (await clientOf(t, server)).create(TIC_TAC_TOE), key()]
    const two = await (await clientOf(t, server)).join(id, stranger)
    assert.equal(two.seat, 2)
    assert.notEqual(two.token, stranger)
  })

  test('leaving frees the seat, and voids its token in every tab', async (t) => {
    const server = await serve(t)
    const [one, two] = await pair(t, TIC_TAC_TOE, server)
    const otherTab = await (await clientOf(t, server)).join(one.id, one.token)
    await one.leave()
    await one.leave()
    assert.deepEqual([one.seat, one.token, one.connected], [null, null, false])
    assert.deepEqual(await one.play(0, 0), refused('NOT_SEATED'))
    await until(() => two.players.length === 1)

    assert.equal((await (await clientOf(t, server)).join(one.id)).seat, 1)
    assert.deepEqual(await otherTab.play(0, 0), refused('NOT_SEATED'))
    assert.equal(otherTab.seat, null)
  })

  test('of spectators who ask for a free seat, one gets it, and plays', async (t) => {
    const server = await serve(t)
    const [one, two] = await pair(t, TIC_TAC_TOE, server)
    const spectators = [await (await clientOf(t, server)).join(one.id), await (await clientOf(t, server)).join(one.id)]
    assert.deepEqual(await spectators[0].takeSeat(), refused('NO_FREE_SEAT'))
    await one.leave()
    const results = await Promise.all(spectators.map((room) => room.takeSeat()))
    assert.deepEqual(results.map(({ code }) => code ?? 'seated').sort(), ['NO_FREE_SEAT', 'seated'])
    const seated = spectators.find(({ seat }) => seat === 1)
    assert.deepEqual([(await seated.takeSeat()).ok, seated.seat, seated.seats], [true, 1, 2])
    await playOut([seated, two], [[0, 0]])
    assert.equal((await (await clientOf(t, server)).join(one.id, seated.token)).seat, 1)
  })

  test('a connection has one seat in a room, however often it asks', async (t) => {
    const server = await serve(t)
    const [host, guest] = [await clientOf(t, server), await clientOf(t, server)]
    const one = await host.create({ ...EXPERT, seats: 4 })
    const again = await host.join(one.id)
    const watcher = await host.join(one.id, null, { watch: true })
    assert.deepEqual([again.seat, again.token, watcher.seat], [1, one.token, null])
    await watcher.takeSeat()
    const taps = await Promise.all([guest.join(one.id), guest.join(one.id)])
    assert.deepEqual([watcher.seat, taps[0].seat, taps[1].seat, taps[1].players.length], [1, 2, 2, 2])
    assert.equal((await (await clientOf(t, server)).join(one.id, taps[1].token)).seat, 2)
  })

  test('an id that names no room is ROOM_NOT_FOUND, whatever its shape', async (t) => {
    const client = await clientOf(t, await serve(t))
    for (const id of [key(), '', 'cut-short', '__proto__', '*', 'x'.repeat(9999)]) {
      await assert.rejects(client.join(id), { code: 'ROOM_NOT_FOUND' })
    }
  })
})

describe('lost and repeated messages', { concurrency: true }, () => {
  const isReply = (frame) => frame.startsWith('43')
  const isUpdate = (frame) => frame.startsWith('42["update"')

  function cutAtNextReply(proxy) {
    proxy.drop = (frame) => {
      if (!isReply(frame)) return false
      proxy.drop = () => false
      proxy.cut()
      return true
    }
  }

  test('an action that is sent twice counts once, however late the copy', async (t) => {
    const socket = await socketTo(t, await serve(t))
    const member = key()
    await socket.emitWithAck('create', { ...EXPERT, member, claim: key() })
    const flag = (seq) => socket.emitWithAck('act', { member, seq, action: { type: 'toggleFlag', row: 0, col: seq } })
    const [first, copy] = await Promise.all([flag(1), flag(1)])
    assert.deepEqual([first.update.revision, copy], [2, { revision: 2 }])
    for (let seq = 2; seq <= 20; seq++) await flag(seq)
    assert.deepEqual(await flag(1), { revision: 21 })
  })

  test('a move whose reply is lost with the connection counts once, and resolves', async (t) => {
    const proxy = await balancer(t, await serve(t))
    const room = await (await clientOf(t, proxy)).create(EXPERT)
    const connection = []
    room.subscribe(() => connection.push(room.connected))
    cutAtNextReply(proxy)
    assert.deepEqual(await room.toggleFlag(0, 5), { ok: true, changed: [5] })
    assert.equal(room.state.minesLeft, 98)
    assert.deepEqual([connection[0], connection.at(-1)], [false, true])
  })

  test('a join whose reply is lost takes one seat', async (t) => {
    const server = await serve(t)
    const proxy = await balancer(t, server)
    const { id } = await (await clientOf(t, server)).create(TIC_TAC_TOE)
    const client = await clientOf(t, proxy)
    cutAtNextReply(proxy)
    assert.equal((await client.join(id)).seat, 2)
  })

  test('a create whose reply is lost makes one room', async (t) => {
    const proxy = await balancer(t, await serve(t, { limits: { rooms: 2, newRoomsPerHour: 2 } }))
    const client = await clientOf(t, proxy)
    cutAtNextReply(proxy)
    const { id, seat } = await client.create(TIC_TAC_TOE)
    assert.deepEqual([seat, proxy.dropped.length, proxy.dropped[0].includes(id)], [1, 1, true])
    assert.notEqual((await client.create(TIC_TAC_TOE)).id, id)
  })

  test('a join that the client is closed under leaves the seat free', async (t) => {
    const server = await serve(t)
    const [host, proxy] = [await (await clientOf(t, server)).create(TIC_TAC_TOE), await balancer(t, server)]
    const client = await clientOf(t, proxy)
    proxy.drop = isReply
    const joining = client.join(host.id)
    await until(() => host.players.length === 2)
    client.close()
    await assert.rejects(joining, { code: 'UNAVAILABLE' })
    await until(() => host.players.length === 1)
  })

  test('a join in doubt is taken back by the next client, unless that comes much later', async (t) => {
    const server = await serve(t)
    async function seatOfRetry(afterMs) {
      const [host, proxy] = [await (await clientOf(t, server)).create(TIC_TAC_TOE), await balancer(t, server)]
      const wire = await wireTo(t, proxy)
      const client = await clientOf(t, wire)
      proxy.drop = isReply
      const joining = client.join(host.id)
      await until(() => host.players.length === 2)
      wire.stall()
      // The failure is dated back, so that nothing else sees another time.
      const then = Date.now() - afterMs
      const dated = t.mock.method(Date, 'now', () => then)
      client.close()
      await assert.rejects(joining, { code: 'UNAVAILABLE' })
      dated.mock.restore()
      return (await (await clientOf(t, server)).join(host.id)).seat
    }
    assert.deepEqual([await seatOfRetry(0), await seatOfRetry(3_600_000)], [2, null])
  })

  test('a move is not reported as made before `state` shows it', async (t) => {
    const server = await serve(t)
    const proxy = await balancer(t, server)
    const one = await (await clientOf(t, server)).create(EXPERT)
    const two = await (await clientOf(t, proxy, { timeoutMs: 2500 })).join(one.id)
    const isSnapshot = (frame) => frame.includes('"snapshot"')

    // A missed update makes the reply useless, and the connection drops under the snapshot that must mend it.
    proxy.drop = (frame) => isUpdate(frame) || (isSnapshot(frame) && ((proxy.drop = () => false), proxy.cut(), true))
    await one.toggleFlag(0, 0)
    assert.deepEqual([(await two.toggleFlag(0, 1)).ok, two.state.minesLeft], [true, 97])
    assert.ok(proxy.dropped.some(isSnapshot))

    proxy.drop = (frame) => isUpdate(frame) || isSnapshot(frame)
    await one.toggleFlag(0, 2)
    await assert.rejects(two.toggleFlag(0, 3), { code: 'UNAVAILABLE' })
  })

  test('a spectator who reconnects does not take a seat that has come free', async (t) => {
    const server = await serve(t)
    const proxy = await balancer(t, server)
    const [one, two] = await pair(t, TIC_TAC_TOE, server)
    const spectator = await (await clientOf(t, proxy)).join(one.id)
    proxy.cut()
    await two.leave()
    await until(() => spectator.connected && spectator.players.length === 1)
    assert.equal(spectator.seat, null)
  })

  test('moves made at the same moment cost nobody a new snapshot', async (t) => {
    const proxy = await balancer(t, await serve(t))
    const rooms = await pair(t, EXPERT, proxy)
    for (let col = 0; col < 20; col++) await Promise.all(rooms.map((room, row) => room.toggleFlag(row, col)))
    await agree(...rooms)
    assert.equal(rooms[0].state.minesLeft, 59)
    assert.equal(proxy.heard.filter((frame) => frame.includes('"snapshot"')).length, 2)
  })

  test('a room that nobody has attended for a while is as it was left', async (t) => {
    const server = await serve(t)
    const client = await clientOf(t, server)
    const room = await client.create(EXPERT)
    await room.reveal(8, 8)
    client.close()
    // A later room's check comes from its second sweep.
    const proxy = await balancer(t, server)
    await (await clientOf(t, proxy)).create(TIC_TAC_TOE)
    await until(() => proxy.heard.some((frame) => frame.includes('"check"')))
    const resumed = await (await clientOf(t, server)).join(room.id, room.token)
    assert.deepEqual([resumed.seat, resumed.state], [1, room.state])
    assert.equal((await resumed.requestUndo()).ok, true)
  })

  test('a client that misses a broadcast catches up at the next', async (t) => {
    const server = await serve(t)
    const proxy = await balancer(t, server)
    const [one, two] = await pair(t, EXPERT, server, proxy)
    proxy.drop = (frame) => frame.includes('"check"') || frame.includes('"minesLeft":98')
    await one.toggleFlag(0, 0)
    await one.toggleFlag(0, 1)
    await agree(one, two)
    assert.equal(proxy.dropped.filter(isUpdate).length, 1)
  })

  test('a client that misses the last broadcast catches up by itself', async (t) => {
    const server = await serve(t)
    const proxy = await balancer(t, server)
    const [one, two] = await pair(t, TIC_TAC_TOE, server, proxy)
    proxy.drop = isUpdate
    await one.play(0, 0)
    await agree(one, two)
    assert.deepEqual([proxy.dropped.length, two.state.moveCount], [1, 1])
  })

  test('a call that gets no answer fails with UNAVAILABLE, and the room recovers', async (t) => {
    const proxy = await balancer(t, await serve(t))
    const room = await (await clientOf(t, proxy, { timeoutMs: 1500 })).create(TIC_TAC_TOE)
    proxy.drop = isReply
    await assert.rejects(room.play(0, 0), { code: 'UNAVAILABLE', message: /1500 ms/ })
    proxy.drop = () => false
    await until(() => room.state.moveCount === 1)
  })

  test('an idle room expires, and those in it are told', async (t) => {
    const client = await clientOf(t, await serve(t, { limits: { idleMs: 1000, rooms: 1 } }))
    const room = await client.create(TIC_TAC_TOE)
    await until(() => room.expired)
    assert.equal(room.connected, false)
    await assert.rejects(room.play(0, 0), { code: 'ROOM_NOT_FOUND' })
    await assert.rejects(client.join(room.id, room.token), { code: 'ROOM_NOT_FOUND' })
    assert.equal((await client.create(TIC_TAC_TOE)).seat, 1)
  })
})
