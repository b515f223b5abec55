import assert from 'node:assert/strict'
import { test } from 'node:test'
import { setTimeout } from 'node:timers/promises'
import { connect } from 'gridplay/client'
import { useRoom } from 'gridplay/vue'
import * as vue3 from 'vue'
import { renderToString } from 'vue/server-renderer'
import vue2 from 'vue2'
import { balancer, clientOf, key, pair, playOut, serve, TIC_TAC_TOE, TOP_ROW_WIN, until } from '../support/online.mjs'
import { DURABLE, needsRedis, redisFor } from '../support/redis.mjs'
import { runScript } from '../support/script.mjs'

const holders = {
  'a Vue 3 ref': [vue3, (room) => vue3.ref(room).value],
  'a Vue 3 readonly proxy': [vue3, (room) => vue3.readonly(vue3.reactive({ room })).room],
  "Vue 2's data": [vue2, (room) => new vue2({ data: { room } }).room],
}

for (const [name, [vue, hold]] of Object.entries(holders)) {
  test(`what the server pushes reaches a room in ${name}`, async (t) => {
    const server = await serve(t)
    const room = hold(await (await clientOf(t, server)).create(TIC_TAC_TOE))
    const readers = [
      () => room.players.length,
      () => room.state.moveCount,
      () => room.pending?.seat,
      () => room.connected,
    ]
    const computeds = readers.map((reader) => vue.computed(reader))
    const shows = (...expected) => until(() => computeds.every(({ value }, index) => value === expected[index]))
    await shows(1, 0, undefined, true)
    const two = await (await clientOf(t, server)).join(room.id)
    await room.play(0, 0)
    await two.play(1, 1)
    await two.requestUndo()
    await shows(2, 2, 2, true)
    await server.close()
    await shows(2, 2, 2, false)
  })
}

function inScope(t, { url }, storage = null) {
  const scope = vue3.effectScope()
  t.after(() => scope.stop())
  return { ...scope.run(() => useRoom(() => connect(url), { storage })), unmount: () => scope.stop() }
}

function memoryStorage(items = new Map()) {
  return {
    items,
    getItem: (name) => items.get(name) ?? null,
    setItem: items.set.bind(items),
    removeItem: items.delete.bind(items),
  }
}

test('useRoom follows the room, resumes the seat after a reload, and forgets it on leaving', async (t) => {
  const [server, storage] = [await serve(t), memoryStorage()]
  const [host, guest] = [inScope(t, server), inScope(t, server, storage)]
  const creating = host.create(TIC_TAC_TOE)
  assert.deepEqual([host.entering.value, host.state.value], [true, null])
  const room = await creating
  await guest.join(room.id)
  await room.play(0, 0)
  await until(() => guest.state.value.moveCount === 1)

  guest.unmount()
  await until(() => !room.players[1].connected)
  const reloaded = inScope(t, server, storage)
  assert.equal((await reloaded.join(room.id)).seat, 2)

  await reloaded.leave()
  assert.deepEqual([reloaded.room.value, [...storage.items.keys()]], [null, [`gridplay:left:${room.id}`]])
  await until(() => room.players.length === 1)
})

test('useRoom comes back to a room that it has left, and to its score', async (t) => {
  const [server, storage] = [await serve(t), memoryStorage()]
  const [host, guest] = [await (await clientOf(t, server)).create(TIC_TAC_TOE), inScope(t, server, storage)]
  await (await guest.join(host.id)).resign()
  await Promise.all([host.rematch(), guest.room.value.rematch()])
  await guest.leave()
  const back = await inScope(t, server, storage).join(host.id)
  assert.deepEqual([back.seat, back.score.wins, [...storage.items.values()]], [2, [1, 0], [back.token]])
})

test('useRoom reports a failure in `error`, and the latest call wins', async (t) => {
  const blocked = new Proxy({}, { get: () => assert.fail('storage is blocked') })
  const { join, create, room, error, entering } = inScope(t, await serve(t), blocked)
  assert.equal(await join(key()), null)
  assert.deepEqual([error.value.code, entering.value], ['ROOM_NOT_FOUND', false])
  const [overtaken, latest] = await Promise.all([create(TIC_TAC_TOE), create({ game: 'minesweeper' })])
  assert.deepEqual([overtaken, latest.game, room.value === latest, error.value], [null, 'minesweeper', true, null])
  assert.throws(() => useRoom('http://127.0.0.1'), { code: 'INVALID_ARGUMENT' })
})

test('useRoom ticks a running clock, and counts down to a claim', async (t) => {
  const server = await serve(t, { limits: { graceMs: 1500 } })
  const [host, guest] = [inScope(t, server), inScope(t, server)]
  const room = await host.create({ ...TIC_TAC_TOE, clock: { baseMs: 60_000 } })
  await guest.join(room.id)
  assert.deepEqual([host.remainingMs.value, host.claimableInMs.value], [[60_000, 60_000], null])
  await room.play(0, 0)
  await guest.room.value.play(1, 1)
  await until(() => host.remainingMs.value[0] < 59_700)
  assert.equal(host.remainingMs.value[1], 60_000)
  guest.unmount()
  await until(() => host.claimableInMs.value > 0 && host.claimableInMs.value < 1000)
  await until(() => host.claimableInMs.value === 0)
  assert.equal((await room.claim()).ok, true)
})

test('useRoom finds a quick match, and `leave` ends the wait', async (t) => {
  const server = await serve(t)
  const [quitter, ...seekers] = [1, 2, 3].map(() => inScope(t, server))
  const waiting = quitter.quickMatch(TIC_TAC_TOE)
  await setTimeout(200)
  assert.equal(quitter.entering.value, true)
  await quitter.leave()
  assert.deepEqual([await waiting, quitter.entering.value, quitter.error.value], [null, false, null])
  const [one, two] = await Promise.all(seekers.map(({ quickMatch }) => quickMatch(TIC_TAC_TOE)))
  assert.equal(one.id, two.id)
})

test('useRoom tells of an outage during a quick match, which then goes on', async (t) => {
  const server = await serve(t)
  const proxy = await balancer(t, server)
  const seeker = inScope(t, proxy)
  const waiting = seeker.quickMatch(TIC_TAC_TOE)
  await until(() => proxy.heard.some((frame) => frame.includes('snapshot')))
  proxy.cut()
  await until(() => seeker.error.value?.code === 'UNAVAILABLE')
  await until(() => seeker.error.value === null)
  const other = await inScope(t, server).quickMatch(TIC_TAC_TOE)
  assert.equal((await waiting).id, other.id)
})

test('useRoom keeps the token of a seat that a spectator takes', async (t) => {
  const [server, storage] = [await serve(t), memoryStorage()]
  const [one] = await pair(t, TIC_TAC_TOE, server)
  const room = await inScope(t, server, storage).join(one.id)
  await one.leave()
  await room.takeSeat()
  assert.equal((await inScope(t, server, storage).join(room.id)).seat, 1)
})

test('useRoom resumes a stored seat after an outage, until the scope ends', needsRedis, async (t) => {
  const [redis, storage] = [await redisFor(t, DURABLE), memoryStorage()]
  const server = await serve(t, { redisUrl: redis.url, onError() {} })
  const before = inScope(t, server, storage)
  const { id } = await before.create(TIC_TAC_TOE)
  before.unmount()
  await redis.kill()
  const [page, closed, stranger] = [storage, storage, null].map((kept) => inScope(t, server, kept))
  const [resuming, abandoned] = [page.join(id), closed.join(id)]
  assert.deepEqual([await stranger.join(id), stranger.error.value.code], [null, 'UNAVAILABLE'])
  await until(() => page.error.value && closed.error.value)
  assert.deepEqual([page.error.value.code, page.entering.value], ['UNAVAILABLE', true])
  closed.unmount()
  assert.equal(await abandoned, null)
  await redis.start()
  const { seat, players } = await resuming
  assert.deepEqual([seat, players.length, page.error.value, page.entering.value], [1, 1, null, false])

  const gone = key()
  storage.setItem(`gridplay:room:${gone}`, key())
  assert.deepEqual([await page.join(gone), page.error.value.code], [null, 'ROOM_NOT_FOUND'])
})

test('useRoom shows a refused reconnection in `error`, until the player has signed in again', async (t) => {
  let account = { id: 1 }
  const proxy = await balancer(t, await serve(t, { identify: () => account }))
  const { create, error } = inScope(t, proxy)
  const room = await create(TIC_TAC_TOE)
  assert.equal(error.value, null)
  account = null
  proxy.cut()
  await until(() => error.value)
  assert.deepEqual([error.value.code, room.authError.code, room.connected], ['UNAUTHORIZED', 'UNAUTHORIZED', false])
  account = { id: 1 }
  await until(() => room.connected)
  assert.deepEqual([error.value, room.authError, room.seat], [null, null, 1])
})

test('useRoom keeps the seat of a room that another replaces, and can go back to free it', async (t) => {
  const server = await serve(t)
  const host = await (await clientOf(t, server)).create(TIC_TAC_TOE)
  const { join, create, leave } = inScope(t, server, memoryStorage())
  await join(host.id)
  await create(TIC_TAC_TOE)
  await until(() => host.players[1]?.connected === false)
  await join(host.id)
  await leave()
  await until(() => host.players.length === 1)
})

test('useRoom keeps a spectator one across a reload, and can join only to watch', async (t) => {
  const [server, storage] = [await serve(t), memoryStorage()]
  const [one, two] = await pair(t, TIC_TAC_TOE, server)
  await inScope(t, server, storage).join(one.id)
  await playOut([one, two], TOP_ROW_WIN)
  await two.leave()
  const reloaded = await inScope(t, server, storage).join(one.id)
  const visitor = await inScope(t, server).join(one.id, null, { watch: true })
  assert.deepEqual([reloaded.seat, visitor.seat, visitor.state.winner], [null, null, 1])
  const client = await clientOf(t, server)
  assert.equal((await client.join(one.id, one.token, { watch: true })).seat, 1)
  await assert.rejects(client.join(one.id, null, { watch: 'yes' }), { code: 'INVALID_ARGUMENT', message: /watch/ })
  await reloaded.takeSeat()
  assert.deepEqual([reloaded.state.moveCount, [...storage.items.values()]], [0, [reloaded.token]])
})

test('useRoom works in a Vue 2.7 component', async (t) => {
  const { url } = await serve(t)
  const printed = await runScript(`
    import './__test__/vue/dom.mjs'
    import { createRequire } from 'node:module'
    import { connect } from 'gridplay/client'
    const require = createRequire(process.cwd() + '/')
    const Vue = require('vue2')
    Object.assign(Vue.config, { productionTip: false, devtools: false })
    require.cache[require.resolve('vue')] = require.cache[require.resolve('vue2')]
    const vm = new Vue({
      setup: () => require('gridplay/vue').useRoom(() => connect('${url}', { timeoutMs: 20000 })),
      render(h) { return h('p', 'moves: ' + this.state?.moveCount) },
    }).$mount()
    await vm.create({ game: 'in-a-row', options: 'tic-tac-toe' })
    await vm.room.play(0, 0)
    await vm.$nextTick()
    console.log(vm.$el.textContent)
    vm.$destroy()`)
  assert.equal(printed, 'moves: 1')
})

test('useRoom does not connect while a page is rendered on a server', async () => {
  let connections = 0
  const setup = () => {
    const { join, entering } = useRoom(() => connections++)
    void join(key())
    return () => `entering: ${entering.value}`
  }
  assert.equal(await renderToString(vue3.createSSRApp({ setup })), 'entering: true')
  assert.equal(connections, 0)
})
