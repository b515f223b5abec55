// What a bad network does to a client, at its real timeouts.
import assert from 'node:assert/strict'
import { createServer } from 'node:http'
import { describe, test } from 'node:test'
import { setTimeout } from 'node:timers/promises'
import { WebSocketServer } from 'ws'
import { clientOf, pair, serve, TIC_TAC_TOE, until } from '../support/online.mjs'
import { wireTo } from '../support/wire.mjs'

describe('a join that times out', { concurrency: true }, () => {
  async function failedJoin(t, picks) {
    const server = await serve(t)
    const [host, wire] = [await (await clientOf(t, server)).create(TIC_TAC_TOE), await wireTo(t, server)]
    const client = await clientOf(t, wire, {})
    wire.stall(picks)
    await assert.rejects(client.join(host.id), { code: 'UNAVAILABLE' })
    return { server, host, wire, client }
  }

  for (const [name, picks] of [
    ['both ways', undefined],
    ['towards the client', (direction) => direction === 'down'],
  ]) {
    test(`on a link stalled ${name} leaves the seat to a retry`, async (t) => {
      const { host, wire, client } = await failedJoin(t, picks)
      setTimeout(1000).then(wire.resume)
      assert.equal((await client.join(host.id)).seat, 2)
    })
  }

  test('leaves the seat to someone else', async (t) => {
    const { host, wire } = await failedJoin(t)
    const seen = []
    host.subscribe(() => seen.push(host.players.length))
    wire.resume()
    await until(() => seen.includes(2) && host.players.length === 1)
  })

  test('on a link that never recovers leaves the seat to a new client', async (t) => {
    const server = await serve(t)
    const [host, wire] = [await (await clientOf(t, server)).create(TIC_TAC_TOE), await wireTo(t, server)]
    const client = await clientOf(t, wire, { timeoutMs: 2000 })
    wire.stall((direction) => direction === 'down' || host.players.length === 2)
    await assert.rejects(client.join(host.id), { code: 'UNAVAILABLE' })
    client.close()
    assert.equal(host.players.length, 2)
    assert.equal((await (await clientOf(t, server)).join(host.id)).seat, 2)
  })
})

describe('a client comes back after a reconnection that', { concurrency: true }, () => {
  const upgraded = (greet) => (socket) => {
    const server = createServer()
    new WebSocketServer({ server }).on('connection', greet)
    server.emit('connection', socket)
  }
  const opening = `0${JSON.stringify({ sid: 'x', upgrades: [], pingInterval: 600_000, pingTimeout: 600_000 })}`
  const traps = {
    'is accepted and never answered': () => {},
    'is upgraded and then hears nothing': upgraded(() => {}),
    'is opened and never admitted': upgraded((peer) => peer.send(opening)),
    'is opened and then closed': upgraded((peer) => peer.send(opening, () => peer.close())),
  }
  for (const [name, trap] of Object.entries(traps)) {
    test(name, async (t) => {
      const wire = await wireTo(t, await serve(t))
      const room = await (await clientOf(t, wire)).create(TIC_TAC_TOE)
      wire.intercept = trap
      wire.cut()
      await until(() => !wire.intercept)
      await until(() => room.connected, 10_000)
      assert.equal((await room.play(0, 0)).ok, true)
    })
  }

  test('follows a silent drop, which both players see within seconds', async (t) => {
    const server = await serve(t)
    const wire = await wireTo(t, server)
    const [one, two] = await pair(t, TIC_TAC_TOE, server, wire)
    wire.stall()
    await until(() => !two.connected && !one.players[1].connected, 10_000)
    await one.play(0, 0)
    wire.resume()
    await until(() => two.state.moveCount === 1 && one.players[1].connected, 10_000)
  })
})
