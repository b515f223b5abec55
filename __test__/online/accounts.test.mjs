import assert from 'node:assert/strict'
import { test } from 'node:test'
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
  TOP_ROW_WIN,
  underway,
  until,
} from '../support/online.mjs'
import { needsRedis, redisFor } from '../support/redis.mjs'

const USERS = {
  ann: { id: 'secret-id', name: '<b>Ann</b> "]}\n', passwordHash: 'hunter2' },
  bob: { id: 7, name: '李 🎲' },
  eve: { id: 8 },
}
const identify = async ({ auth }) => USERS[auth] ?? null
const as = (t, server, auth) => clientOf(t, server, { auth, timeoutMs: 20_000 })

const rawAs = (t, server, user) => socketTo(t, server, { auth: { protocol: 1, user } })

async function site(t, options) {
  const ended = []
  return Object.assign(await serve(t, { identify, onGameEnd: (game) => ended.push(game), ...options }), { ended })
}

async function annAndBob(t, server) {
  const one = await (await as(t, server, 'ann')).create(TIC_TAC_TOE)
  return [one, await (await as(t, server, 'bob')).join(one.id)]
}

test('names reach the room as they are, and nothing else of an account does', async (t) => {
  const proxy = await balancer(t, await site(t))
  const [one, two] = await annAndBob(t, proxy)
  await agree(two, one)
  assert.deepEqual(
    one.players.map(({ name }) => name),
    [USERS.ann.name, USERS.bob.name],
  )
  assert.doesNotMatch(proxy.heard.join(), /secret-id|hunter2/)
})

test('identify sees the headers, and null refuses the connection', async (t) => {
  const server = await serve(t, { identify: ({ headers }) => (headers.cookie === 'session=1' ? USERS.eve : null) })
  await socketTo(t, server, { extraHeaders: { cookie: 'session=1' } })
  await assert.rejects(clientOf(t, server), { code: 'UNAUTHORIZED' })
})

test('an identify that throws, or returns no account, lets nobody in, and only the operator learns why', async (t) => {
  for (const [broken, reason] of [
    [() => Promise.reject(new Error('database password')), /database password/],
    [() => undefined, /identify returns/],
    [() => ({ name: 'Ann' }), /the id from identify/],
  ]) {
    const errors = []
    const server = await serve(t, { identify: broken, onError: (error) => errors.push(error) })
    await assert.rejects(clientOf(t, server), { code: 'UNAVAILABLE', message: /^the server failed\. The reason is in/ })
    assert.match(errors[0].cause.message, reason)
  }
})

test('a function as auth is asked at each connection, and calls say when it is no longer accepted', async (t) => {
  const proxy = await balancer(t, await site(t))
  const logins = ['ann', 'ann', 'expired']
  const room = await (
    await clientOf(t, proxy, { auth: async () => logins.shift(), timeoutMs: 2000 })
  ).create(TIC_TAC_TOE)
  proxy.cut()
  assert.equal((await room.play(0, 0)).ok, true)
  proxy.cut()
  await assert.rejects(room.rematch(), { code: 'UNAUTHORIZED' })
})

test("a token does not open another account's seat", async (t) => {
  const server = await site(t)
  const [{ id, token }] = await annAndBob(t, server)
  assert.equal((await (await as(t, server, 'eve')).join(id, token)).seat, null)
  assert.equal((await (await as(t, server, 'ann')).join(id, token)).seat, 1)
})

test('nor does it withdraw from that seat, or reach it by a repeated create or a quick match', async (t) => {
  const server = await site(t)
  const [ann, eve] = [await rawAs(t, server, 'ann'), await rawAs(t, server, 'eve')]
  const request = { ...TIC_TAC_TOE, member: key(), claim: key() }
  const { room } = (await ann.emitWithAck('create', request)).snapshot
  await eve.emitWithAck('withdraw', { room, claim: request.claim })
  assert.notEqual((await eve.emitWithAck('create', request)).snapshot.room, room)
  const { snapshot } = await ann.emitWithAck('create', request)
  assert.deepEqual([snapshot.room, snapshot.revision], [room, 1])

  const search = { ...EXPERT, member: key(), claim: key() }
  const waiting = await ann.emitWithAck('seek', search)
  assert.notEqual((await eve.emitWithAck('seek', search)).snapshot.room, waiting.snapshot.room)
})

test('an account has one seat, which it resumes on another device, across a reconnection too', async (t) => {
  const server = await site(t)
  const proxy = await balancer(t, server)
  const phone = await (await as(t, server, 'ann')).create(TIC_TAC_TOE)
  const laptop = await (await as(t, proxy, 'ann')).join(phone.id)
  assert.deepEqual([laptop.seat, laptop.players.length], [1, 1])
  proxy.cut()
  assert.equal((await laptop.play(0, 0)).ok, true)
  assert.equal((await (await as(t, server, 'bob')).join(phone.id)).seat, 2)
  await laptop.leave()
  await until(() => phone.seat === null)
})

/** Whether Ann still has the seat that her laptop asked for, once it takes the request back after `meanwhile`. */
async function outlastsWithdrawal(t, server, meanwhile) {
  const { id } = await (await as(t, server, 'bob')).create(TIC_TAC_TOE)
  const [laptop, request] = [await rawAs(t, server, 'ann'), { room: id, member: key(), claim: key() }]
  assert.equal((await laptop.emitWithAck('join', request)).seat, 2)
  await meanwhile?.(id)
  await laptop.emitWithAck('withdraw', request)
  const { players } = await (await as(t, server, 'eve')).join(id, null, { watch: true })
  return players.length === 2
}

test("a late withdrawal frees an account's seat, unless it sits or has played there on another device", async (t) => {
  const server = await site(t)
  const phone = await as(t, server, 'ann')
  async function playAndGo(id) {
    assert.equal((await (await phone.join(id)).offerDraw()).ok, true)
    phone.close()
  }
  assert.equal(await outlastsWithdrawal(t, server), false)
  assert.equal(await outlastsWithdrawal(t, server, (id) => phone.join(id)), true)
  assert.equal(await outlastsWithdrawal(t, server, playAndGo), true)
})

test('nor does it free a seat that the account sits in through another server', needsRedis, async (t) => {
  const redisUrl = (await redisFor(t)).url
  const phone = await as(t, await site(t, { redisUrl }), 'ann')
  assert.equal(await outlastsWithdrawal(t, await site(t, { redisUrl }), (id) => phone.join(id)), true)
})

test('a room that is made again after it expired gives its games other ids', async (t) => {
  const server = await site(t, { limits: { idleMs: 1000 } })
  const [ann, bob] = [await rawAs(t, server, 'ann'), await as(t, server, 'bob')]
  const request = { ...TIC_TAC_TOE, member: key(), claim: key() }
  const play = async () => {
    const room = await bob.join((await ann.emitWithAck('create', request)).snapshot.room)
    await room.resign()
    return room
  }
  const room = await play()
  await until(() => room.expired)
  await play()
  await server.close()
  const [first, second] = server.ended
  assert.equal(first.roomId, second.roomId)
  assert.notEqual(first.id, second.id)
})

test('onGameEnd hears of each game, which then cannot be undone, under an id of its own', async (t) => {
  const server = await site(t)
  const [one, two] = await annAndBob(t, server)
  await playOut([one, two], TOP_ROW_WIN)
  const { state } = one
  assert.deepEqual(await two.requestUndo(), refused('GAME_OVER'))
  await one.rematch()
  await two.rematch()
  await one.resign()
  await server.close()

  const [first, second, ...more] = server.ended
  const players = [
    { seat: 1, id: 'secret-id', name: USERS.ann.name, computer: null },
    { seat: 2, ...USERS.bob, computer: null },
  ]
  assert.deepEqual([first.roomId, first.game, first.players, first.state], [one.id, 'in-a-row', players, state])
  assert.deepEqual([second.state.endReason, more], ['resigned', []])
  assert.notEqual(first.id, second.id)
})

const movesOn = {
  claims: (stayer) => stayer.claim(),
  'starts anew': (stayer) => stayer.rematch(),
  'leaves too': (stayer) => stayer.leave(),
  'gets a new opponent': async (stayer, t, server) => (await as(t, server, 'eve')).join(stayer.id),
}
for (const [name, moveOn] of Object.entries(movesOn)) {
  test(`whoever leaves a game loses it, once the other ${name}`, async (t) => {
    const server = await site(t)
    const [one, two] = await annAndBob(t, server)
    await playOut([one, two], TOP_ROW_WIN.slice(0, 4))
    await two.leave()
    await moveOn(one, t, server)
    await until(() => server.ended.length > 0)
    const [{ state, players }] = server.ended
    assert.deepEqual([state.winner, state.endReason, players[1].id], [1, 'abandoned', USERS.bob.id])
  })
}

for (const isShared of [false, true]) {
  test(`or once the grace is over, with nobody there (Redis: ${isShared})`, isShared ? needsRedis : {}, async (t) => {
    const redisUrl = isShared ? (await redisFor(t)).url : undefined
    const server = await site(t, { identify: undefined, redisUrl, limits: { graceMs: 2000, idleMs: 1500 } })
    const { two, clients } = await underway(t, TIC_TAC_TOE, server)
    await two.leave()
    clients[0].close()
    await until(() => server.ended.length > 0)
    assert.deepEqual([server.ended[0].state.winner, server.ended[0].state.endReason], [1, 'abandoned'])
  })
}

test('an onGameEnd that fails is called again with the same game, and play goes on', async (t) => {
  const [calls, errors] = [[], []]
  const onGameEnd = async (game) => assert.ok(calls.push(game) > 1, 'the database is down')
  const { one } = await underway(t, TIC_TAC_TOE, await serve(t, { onGameEnd, onError: (error) => errors.push(error) }))
  assert.equal((await one.resign()).ok, true)
  await until(() => calls.length === 2)
  assert.deepEqual(calls[1], calls[0])
  assert.deepEqual(calls[0].players[0], { seat: 1, id: null, name: null, computer: null })
  assert.deepEqual(
    errors.map(({ cause }) => cause.message),
    ['the database is down'],
  )
})

for (const isShared of [false, true]) {
  const options = isShared ? needsRedis : {}
  test(
    `while onGameEnd hangs no game begins past a limit, and none is lost (Redis: ${isShared})`,
    options,
    async (t) => {
      const [errors, accepted] = [[], []]
      let isHung = true
      const server = await serve(t, {
        redisUrl: isShared ? (await redisFor(t)).url : undefined,
        limits: { gameEndMs: 100, backlogBytes: 100 },
        onGameEnd: (game) => (isHung ? new Promise(() => {}) : accepted.push(game)),
        onError: (error) => errors.push(error),
      })
      const [first, second] = [await underway(t, TIC_TAC_TOE, server), await underway(t, TIC_TAC_TOE, server)]
      const [fresh] = await pair(t, TIC_TAC_TOE, server)
      await first.one.resign()
      await until(() => errors.length > 0)
      assert.match(errors[0].cause.message, /limits\.gameEndMs/)
      for (const begin of [() => fresh.play(0, 0), () => fresh.resign()]) {
        await assert.rejects(begin(), { code: 'UNAVAILABLE', message: /limits\.backlogBytes/ })
      }
      assert.equal((await second.one.resign()).ok, true)
      isHung = false
      await until(() => accepted.length === 2)
      await until(() => fresh.play(0, 0).catch(() => false))
    },
  )
}

test('close() gives onError the games that would be lost with the process', async (t) => {
  const errors = []
  const onGameEnd = () => Promise.reject(new Error('the database is down'))
  const server = await serve(t, { dataDir: null, onGameEnd, onError: (error) => errors.push(error) })
  const { one } = await underway(t, TIC_TAC_TOE, server)
  await one.resign()
  await server.close()
  assert.match(errors.at(-1).message, /has not accepted 1 of its games/)
  assert.deepEqual(errors.at(-1).cause[0].state, one.state)
})

test("onGameEnd hears of a team's game", async (t) => {
  const server = await site(t, { identify: undefined })
  const [one] = await pair(t, { game: 'minesweeper', options: { rows: 2, cols: 2, mines: 3 } }, server)
  await one.reveal(0, 0)
  await until(() => server.ended.length > 0)
  const [{ game, state, players }] = server.ended
  assert.deepEqual([game, state, players.length], ['minesweeper', one.state, 2])
})

test("a team's players are all who had a part, once each, though their seats were taken again", async (t) => {
  const server = await site(t)
  const game = { game: 'minesweeper', options: { rows: 2, cols: 2, mines: 3 } }
  const ann = await (await as(t, server, 'ann')).create(game)
  const join = async (name) => (await as(t, server, name)).join(ann.id)
  await (await join('bob')).leave()
  await join('eve')
  assert.equal((await join('bob')).seat, null)
  await ann.leave()
  await (await join('bob')).reveal(0, 0)
  await server.close()
  assert.deepEqual(
    server.ended[0].players.map(({ seat, id }) => `${seat} ${id}`),
    ['1 7', '1 secret-id', '2 8'],
  )
})
