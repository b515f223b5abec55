import assert from 'node:assert/strict'
import { test } from 'node:test'
import { clientOf, EXPERT, HOPELESS, key, refused, serve, socketTo, TIC_TAC_TOE, until } from '../support/online.mjs'

const from = (headers) => ({ extraHeaders: headers })

test('a board past a limit is refused, with the name of the limit', async (t) => {
  const client = await clientOf(t, await serve(t))
  const mines = (options) => client.create({ game: 'minesweeper', options })
  await assert.rejects(mines({ rows: 2048, cols: 2048, mines: 9 }), { code: 'TOO_LARGE', message: /limits\.cells/ })
  await assert.rejects(mines({ preset: 'expert', rows: 400 }), { code: 'TOO_LARGE', message: /12000 cells/ })
  await assert.rejects(mines({ rows: 51, cols: 50, mines: 9, noGuess: true }), { message: /limits\.noGuessCells/ })
  assert.equal((await mines({ rows: 100, cols: 100, mines: 9 })).state.cells.flat().length, 10_000)
})

for (const [limit, code] of [
  ['rooms', 'UNAVAILABLE'],
  ['roomsPerConnection', 'TOO_LARGE'],
  ['newRoomsPerHour', 'RATE_LIMITED'],
]) {
  test(`a room past limits.${limit} is refused with ${code}`, async (t) => {
    const client = await clientOf(t, await serve(t, { limits: { [limit]: 2 }, onError() {} }))
    const results = await Promise.allSettled([1, 2, 3].map(() => client.create(TIC_TAC_TOE)))
    assert.deepEqual(
      results.map((result) => result.reason?.code),
      [undefined, undefined, code],
    )
    assert.match(results[2].reason.message, new RegExp(`limits\\.${limit}\\)`))
  })
}

test('a game stops at limits.movesPerGame, and a rematch starts the count again', async (t) => {
  const room = await (await clientOf(t, await serve(t, { limits: { movesPerGame: 2 } }))).create(EXPERT)
  await room.toggleFlag(0, 0)
  await room.toggleFlag(0, 0)
  await assert.rejects(room.toggleFlag(0, 0), { code: 'TOO_LARGE', message: /limits\.movesPerGame/ })
  await room.rematch()
  assert.equal((await room.toggleFlag(0, 0)).ok, true)
})

test('a client over its rate is refused for a while, and the others are not', async (t) => {
  const server = await serve(t, { limits: { messagesPerSecond: 5 } })
  const [hasty, calm] = [await clientOf(t, server), await clientOf(t, server)]
  const room = await hasty.create(EXPERT)
  let [result, accepted] = [null, 0]
  while ((result = await room.toggleFlag(0, 0)).ok) assert.ok(++accepted < 1000)
  assert.deepEqual(result, refused('RATE_LIMITED'))
  assert.equal(room.state.minesLeft, 99 - (accepted % 2))
  assert.equal((await (await calm.join(room.id)).toggleFlag(1, 1)).ok, true)
  await new Promise((resolve) => setTimeout(resolve, 400))
  assert.equal((await room.toggleFlag(2, 2)).ok, true)
})

test('a large reply counts as several requests', async (t) => {
  const client = await clientOf(t, await serve(t, { limits: { messagesPerSecond: 1 } }))
  const room = await client.create({ game: 'minesweeper', options: { rows: 100, cols: 100, mines: 9 } })
  assert.deepEqual(await room.toggleFlag(0, 0), refused('RATE_LIMITED'))
})

/** Sends copies of a request all at once, and counts those that are let through. */
async function burst(socket, copies, name, requestAt) {
  const replies = await Promise.all(
    Array.from({ length: copies }, (_, index) => socket.emitWithAck(name, requestAt(index))),
  )
  return replies.filter(({ error }) => error?.code !== 'RATE_LIMITED').length
}

test('a move counts for more when many are watching', async (t) => {
  const server = await serve(t, { limits: { messagesPerSecond: 25, roomsPerConnection: 100 } })
  const [player, member] = [await socketTo(t, server), key()]
  const { snapshot } = await player.emitWithAck('create', { game: 'minesweeper', member, claim: key() })
  for (let crowd = 0; crowd < 4; crowd++) {
    assert.equal(await burst(await socketTo(t, server), 40, 'join', () => ({ member: key(), room: snapshot.room })), 40)
  }
  const flag = (index) => ({ member, seq: index + 1, action: { type: 'toggleFlag', row: 0, col: 0 } })
  assert.ok((await burst(player, 40, 'act', flag)) < 20)
})

test('large replies count for more within one burst too', async (t) => {
  const server = await serve(t, { limits: { messagesPerSecond: 25, roomsPerConnection: 100 } })
  const options = { rows: 100, cols: 100, mines: 9 }
  const { id } = await (await clientOf(t, server)).create({ game: 'minesweeper', options })
  assert.ok((await burst(await socketTo(t, server), 40, 'join', () => ({ member: key(), room: id }))) < 20)
})

test('more connections do not buy an address more requests', async (t) => {
  const server = await serve(t, { limits: { messagesPerSecond: 1 } })
  const sockets = await Promise.all(Array.from({ length: 40 }, () => socketTo(t, server)))
  const counts = await Promise.all(sockets.map((socket) => burst(socket, 2, 'leave', () => ({}))))
  assert.ok(counts.reduce((sum, count) => sum + count) < 60)
})

test('an address cannot queue no-guess searches without end', async (t) => {
  const [socket, member] = [await socketTo(t, await serve(t)), key()]
  await socket.emitWithAck('create', { ...HOPELESS, member, claim: key() })
  const reveal = { member, seq: 1, action: { type: 'reveal', row: 25, col: 25 } }
  const replies = Array.from({ length: 33 }, (_, index) =>
    socket.emitWithAck('act', reveal).then((reply) => [index, reply.error?.code]),
  )
  assert.deepEqual(await Promise.race(replies), [32, 'RATE_LIMITED'])
})

test('a connection that floods, or sends an oversized message, is closed', async (t) => {
  const server = await serve(t, { limits: { messagesPerSecond: 1 } })
  const [flooder, shouter] = [await socketTo(t, server), await socketTo(t, server)]
  for (let count = 0; count < 200; count++) flooder.emit('act')
  shouter.emit('join', { member: key(), room: 'x'.repeat(4096) }, () => {})
  await until(() => flooder.disconnected && shouter.disconnected)
  assert.equal((await (await clientOf(t, server)).create(TIC_TAC_TOE)).seat, 1)
})

test('an address has limits.connectionsPerAddress connections, and X-Forwarded-For does not buy more', async (t) => {
  const server = await serve(t, { limits: { connectionsPerAddress: 1 } })
  await clientOf(t, server)
  await assert.rejects(clientOf(t, server), { code: 'RATE_LIMITED', message: /limits\.connectionsPerAddress/ })
  await assert.rejects(socketTo(t, server, from({ 'x-forwarded-for': '192.0.2.1' })), /connectionsPerAddress/)
})

test('behind a trusted proxy, the address is the one that the proxy added; for IPv6, its network', async (t) => {
  const server = await serve(t, { trustedProxies: 1, limits: { connectionsPerAddress: 1 } })
  const via = (addresses) => socketTo(t, server, from({ 'x-forwarded-for': addresses }))
  for (const address of ['192.0.2.1', '192.0.2.2', '2001:db8::1', '2001:db8:0:1::1']) await via(address)
  for (const address of ['192.0.2.9, 192.0.2.1', '::ffff:192.0.2.2', '2001:db8:0:0:5:6:7:8']) {
    await assert.rejects(via(address), /connectionsPerAddress/)
  }
})

test('a port in X-Forwarded-For, or text that is no address, does not make a new address', async (t) => {
  const server = await serve(t, { trustedProxies: 1, limits: { connectionsPerAddress: 1 } })
  const via = (addresses) => socketTo(t, server, from({ 'x-forwarded-for': addresses }))
  for (const [first, ...others] of [
    ['192.0.2.1:50001', '192.0.2.1:50002', '192.0.2.1', '[::ffff:192.0.2.1]:7', '::ffff:c000:201'],
    ['[2001:db8::1]:50001', '[2001:db8::1]:50002', '[2001:DB8::2]', '2001:0db8::3'],
    ['unknown', '_hidden', '192.0.2.1.5'],
  ]) {
    await via(first)
    for (const address of others) await assert.rejects(via(address), /connectionsPerAddress/, address)
  }
})

test("by default, pages may connect from the server's own host and from loopback", async (t) => {
  const server = await serve(t)
  await socketTo(t, server, from({ origin: 'http://localhost:5173' }))
  await socketTo(t, server, from({ origin: 'https://play.example', host: 'play.example' }))
  for (const origin of ['https://other.example', 'http://localhost.example', 'null']) {
    await assert.rejects(socketTo(t, server, from({ origin })), { message: /origins/, data: { code: 'UNAVAILABLE' } })
  }
})

test('with origins, pages may connect from those alone', async (t) => {
  const server = await serve(t, { origins: ['https://Play.example/'] })
  await socketTo(t, server, from({ origin: 'https://play.example' }))
  for (const origin of ['http://play.example', 'http://localhost:5173']) {
    await assert.rejects(socketTo(t, server, from({ origin })), /origins/)
  }
  await socketTo(t, await serve(t, { origins: ['*'] }), from({ origin: 'https://other.example' }))
})

test('a client of another protocol version is told so', async (t) => {
  await assert.rejects(socketTo(t, await serve(t), { auth: { protocol: 2 } }), /version 1 of the gridplay protocol/)
})

test('a move counts for more where the board is searched for fouls', async (t) => {
  const server = await serve(t, { limits: { messagesPerSecond: 8 } })
  const afterMove = async (preset) => {
    const room = await (
      await clientOf(t, server)
    ).create({ game: 'in-a-row', options: { preset, rows: 100, cols: 100 } })
    assert.equal((await room.play(0, 0)).ok, true)
    return (await room.play(1, 1)).code
  }
  assert.deepEqual([await afterMove('gomoku'), await afterMove('renju')], ['NOT_YOUR_TURN', 'RATE_LIMITED'])
})
