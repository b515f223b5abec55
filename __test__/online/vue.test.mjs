import assert from 'node:assert/strict'
import { test } from 'node:test'
import { setTimeout } from 'node:timers/promises'
import { connect } from 'gridplay/client'
import { useRoom } from 'gridplay/vue'
import * as vue3 from 'vue'
import { renderToString } from 'vue/server-renderer'
import vue2 from 'vue2'
import { clientOf, key, pair, serve, TIC_TAC_TOE, until } from '../support/online.mjs'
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
  assert.deepEqual([reloaded.room.value, storage.items.size], [null, 0])
  await until(() => room.players.length === 1)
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

test('useRoom keeps the token of a seat that a spectator takes', async (t) => {
  const [server, storage] = [await serve(t), memoryStorage()]
  const [one] = await pair(t, TIC_TAC_TOE, server)
  const room = await inScope(t, server, storage).join(one.id)
  await one.leave()
  await room.takeSeat()
  assert.equal((await inScope(t, server, storage).join(room.id)).seat, 1)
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
