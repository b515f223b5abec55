// What a page's client must do when its connections get no answer, for each build of the client to be tested on.
import assert from 'node:assert/strict'
import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { test } from 'node:test'
import { setTimeout } from 'node:timers/promises'
import { clientOf, TIC_TAC_TOE, until } from './online.mjs'
import { wireTo } from './wire.mjs'

/** Long enough for more than one attempt to be given up. */
const OUTAGE_MS = 10_000

/** A proxy. A connection that it accepts while it `swallows` is never answered, and is in `swallowed` until it ends. */
async function proxyTo(t, { port }) {
  const [relayed, swallowed] = [new Set(), new Set()]
  const listener = createServer((socket) => {
    const group = proxy.swallows ? swallowed : relayed
    group.add(socket.on('error', () => {}).on('close', () => group.delete(socket)))
    if (proxy.swallows) return socket.resume()
    const upstream = connect(port, '127.0.0.1').on('error', () => socket.destroy())
    socket.on('close', () => upstream.destroy())
    socket.pipe(upstream).pipe(socket)
  })
  await once(listener.listen(0, '127.0.0.1'), 'listening')
  const cut = () => relayed.forEach((socket) => socket.destroy())
  t.after(() => (cut(), swallowed.forEach((socket) => socket.destroy()), listener.close()))
  const proxy = { url: `http://127.0.0.1:${listener.address().port}`, swallows: false, swallowed, cut }
  return proxy
}

/** `open(t)` resolves to a game server, and to a page that has `gridplay.connect`. */
export function testUnansweredConnections(open) {
  async function behindProxy(t) {
    const { server, page } = await open(t)
    return { page, proxy: await proxyTo(t, server) }
  }

  const enterRoom = (page, url) =>
    page.evaluate(`(async () => {
      window.client = await gridplay.connect('${url}')
      window.room = await client.create({ game: 'minesweeper', options: 'expert' })
    })()`)

  test('reconnections that are never answered do not hold up the next', async (t) => {
    const { page, proxy } = await behindProxy(t)
    await enterRoom(page, proxy.url)
    proxy.swallows = true
    proxy.cut()
    await setTimeout(OUTAGE_MS)
    assert.equal(await page.evaluate('room.connected'), false)
    proxy.swallows = false
    await until(() => page.evaluate('room.connected'), 30_000)
    assert.equal((await page.evaluate('room.reveal(0, 0)')).ok, true)
    await until(() => proxy.swallowed.size === 0)
  })

  test('closing the client ends a reconnection that has had no answer', async (t) => {
    const { page, proxy } = await behindProxy(t)
    await enterRoom(page, proxy.url)
    proxy.swallows = true
    proxy.cut()
    await until(() => proxy.swallowed.size > 0)
    await page.evaluate('client.close()')
    await until(() => proxy.swallowed.size === 0)
  })

  test('a first connection that times out is ended, and does not hold up the next', async (t) => {
    const { page, proxy } = await behindProxy(t)
    proxy.swallows = true
    const code = page.evaluate(`gridplay.connect('${proxy.url}', { timeoutMs: 2000 }).catch((error) => error.code)`)
    await until(() => proxy.swallowed.size > 0)
    assert.equal(await code, 'UNAVAILABLE')
    await until(() => proxy.swallowed.size === 0)
    proxy.swallows = false
    await enterRoom(page, proxy.url)
  })

  /** A page whose request has taken seat 2, though the answer is held up. */
  async function unanswered(t, call = 'client.join(room.id)') {
    const { server, page } = await open(t)
    const wire = await wireTo(t, server)
    const host = await (await clientOf(t, server)).create(TIC_TAC_TOE)
    await page.evaluate(`(async () => {
      window.client = await gridplay.connect('${wire.url}', { timeoutMs: 60_000 })
      window.room = await client.join('${host.id}', null, { watch: true })
    })()`)
    wire.stall((direction) => direction === 'down')
    await page.evaluate(`void (window.asking = ${call})`)
    await until(() => host.players.length === 2)
    const join = (watch) =>
      page.evaluate(`gridplay.connect('${server.url}', { timeoutMs: 20_000 })
        .then((client) => client.join('${host.id}', null, { watch: ${watch} }))
        .then(({ seat, players }) => [seat, players.length])`)
    return { page, wire, host, join }
  }

  for (const call of ['client.join(room.id)', 'room.takeSeat()']) {
    test(`a tab that is closed before ${call} is answered frees the seat`, async (t) => {
      const { page, host } = await unanswered(t, call)
      await page.close()
      await until(() => host.players.length === 1)
    })

    for (const watch of [false, true]) {
      test(`after a reload that cannot take ${call} back, the next join does (watch: ${watch})`, async (t) => {
        const { page, wire, join } = await unanswered(t, call)
        wire.stall()
        await page.reload()
        assert.deepEqual(await join(watch), watch ? [null, 1] : [2, 2])
        assert.equal(await page.evaluate('sessionStorage.length'), 0)
      })
    }
  }

  test('the next join also takes back the request of a page that closed its client as it went', async (t) => {
    const { page, wire, join } = await unanswered(t)
    await page.evaluate(`asking.catch(() => {}), addEventListener('pagehide', () => client.close())`)
    wire.stall()
    await page.reload()
    assert.deepEqual(await join(false), [2, 2])
  })

  test("a page that comes back from the browser's cache to its answer keeps the seat", async (t) => {
    const { page, wire, join } = await unanswered(t)
    await page.evaluate(`dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true }))`)
    wire.resume()
    assert.equal(await page.evaluate('asking.then(({ seat }) => seat)'), 2)
    assert.deepEqual(await join(true), [null, 2])
  })
}
