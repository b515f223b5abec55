// Clocks and results through the death of a server or of Redis.
import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { describe, test } from 'node:test'
import { setTimeout } from 'node:timers/promises'
import {
  balancer,
  clientOf,
  playOut,
  refused,
  serve,
  spawnServer,
  TIC_TAC_TOE,
  underway,
  until,
} from '../support/online.mjs'
import { DURABLE, inspect, kill, needsRedis, printed, redisFor } from '../support/redis.mjs'
import { root } from '../support/script.mjs'
import { wireTo } from '../support/wire.mjs'

const BASE_MS = 5000
const TIMED = { ...TIC_TAC_TOE, clock: { baseMs: BASE_MS } }
const quiet = (redis) => ({ redisUrl: redis.url, onError: () => {} })

/** Seat 1 is on the clock through an outage that is longer than all its time, and then plays on. */
async function assertSpared(one, outage) {
  const before = one.remainingMs(1)
  await outage(() => setTimeout(BASE_MS + 500))
  await until(() =>
    one.play(2, 2).then(
      ({ ok }) => (assert.ok(ok, one.state.endReason), true),
      () => false,
    ),
  )
  assert.ok(before - one.remainingMs(1) < 2000, `it cost ${before - one.remainingMs(1)} ms`)
}

describe('no player pays for', { ...needsRedis, concurrency: true }, () => {
  test('a server that runs alone and freezes', async (t) => {
    const server = await spawnServer(t)
    const { one } = await underway(t, TIMED, server)
    await assertSpared(one, async (wait) => (server.child.kill('SIGSTOP'), await wait(), server.child.kill('SIGCONT')))
  })

  for (const signal of ['SIGKILL', 'SIGTERM']) {
    test(`the only server ending by ${signal}, and nobody can claim the game for it`, async (t) => {
      const redis = await redisFor(t)
      const server = await spawnServer(t, '--redis-url', redis.url)
      const wire = await wireTo(t, server)
      const { one, clients } = await underway(t, TIMED, wire)
      await assertSpared(one, async (wait) => {
        await kill(server.child, signal)
        clients[1].close()
        await wait()
        wire.port = (await serve(t, { redisUrl: redis.url, limits: { graceMs: BASE_MS } })).port
      })
      assert.deepEqual(await one.claim(), refused('CANNOT_CLAIM'))
    })
  }

  test('a crash of Redis, during which the clock is shown standing', async (t) => {
    const redis = await redisFor(t, DURABLE)
    const { one } = await underway(t, TIMED, await serve(t, quiet(redis)), await serve(t, quiet(redis)))
    await assertSpared(one, async (wait) => {
      await redis.kill()
      await wait()
      assert.ok(one.remainingMs(1) > 0)
      await redis.start()
    })
  })

  test("their own server's loss of Redis, while another goes on", async (t) => {
    const redis = await redisFor(t)
    const wire = await wireTo(t, redis)
    const { one } = await underway(t, TIMED, await serve(t, quiet(wire)), await serve(t, quiet(redis)))
    await assertSpared(one, async (wait) => (wire.stall(), await wait(), await setTimeout(2000), wire.resume()))
  })

  test('a server that never gets Redis back, which hangs up', async (t) => {
    const redis = await redisFor(t)
    const toRedis = await wireTo(t, redis)
    const [doomed, survivor] = [await serve(t, quiet(toRedis)), await serve(t, quiet(redis))]
    const wire = await wireTo(t, doomed)
    const { one } = await underway(t, TIMED, wire, survivor)
    await assertSpared(one, async (wait) => (toRedis.stall(), await wait(), (wire.port = survivor.port)))
  })

  test('their own server freezing, while another goes on', async (t) => {
    const redis = await redisFor(t)
    const [frozen, survivor] = [await spawnServer(t, '--redis-url', redis.url), await serve(t, quiet(redis))]
    const wire = await wireTo(t, frozen)
    const { one } = await underway(t, TIMED, wire, survivor)
    await assertSpared(one, async (wait) => (frozen.child.kill('SIGSTOP'), (wire.port = survivor.port), await wait()))
  })

  test('an outage from before Redis lost its data', async (t) => {
    const redis = await redisFor(t)
    const wire = await wireTo(t, redis)
    const [server] = [await serve(t, quiet(wire)), await serve(t, quiet(redis))]
    await setTimeout(BASE_MS + 1000)
    wire.stall()
    await setTimeout(1500)
    wire.resume()
    await setTimeout(1000)
    await inspect(t, redis).flushall()
    await setTimeout(500)
    const { one, two } = await underway(t, TIMED, server)
    await playOut([one, two], [[2, 2]])
    assert.ok(one.remainingMs(1) > BASE_MS - 2000, `${one.remainingMs(1)} ms`)
  })

  test('a turn that falls due just after their own server has died', async (t) => {
    const redis = await redisFor(t)
    const doomed = await spawnServer(t, '--redis-url', redis.url, '--limit', 'turnMs=2000')
    const { two } = await underway(t, { ...TIC_TAC_TOE, listed: true }, doomed, await serve(t, quiet(redis)))
    await kill(doomed.child)
    await until(() => two.claimableInMs === 0)
    assert.deepEqual(await two.claim(), refused('CANNOT_CLAIM'))
  })

  test('the time that it takes to find another server', async (t) => {
    const redis = await redisFor(t)
    const [doomed, survivor] = [await spawnServer(t, '--redis-url', redis.url), await serve(t, quiet(redis))]
    const wire = await wireTo(t, doomed)
    const { one } = await underway(t, TIMED, wire, survivor)
    await assertSpared(one, async (wait) => (await kill(doomed.child), await wait(), (wire.port = survivor.port)))
  })
})

describe('after kill -9', { ...needsRedis, concurrency: true }, () => {
  for (const when of ['beside', 'after']) {
    test(`a flag falls on a server started ${when} it, to which nobody connects`, async (t) => {
      const [redis, ended] = [await redisFor(t), []]
      const start = () =>
        serve(t, { redisUrl: redis.url, limits: { graceMs: BASE_MS }, onGameEnd: (game) => ended.push(game) })
      const doomed = await spawnServer(t, '--redis-url', redis.url)
      if (when === 'beside') await start()
      await underway(t, TIMED, doomed)
      await kill(doomed.child)
      if (when === 'after') await start()
      await until(() => ended.length > 0, BASE_MS + 3000)
      assert.deepEqual([ended.length, ended[0].state.winner, ended[0].state.endReason], [1, 2, 'timeout'])
    })
  }

  test('a result whose onGameEnd had not returned is told again, under its id, and then forgotten', async (t) => {
    const [redis, ended] = [await redisFor(t), []]
    const script = `
      const onGameEnd = ({ id }) => new Promise(() => console.log('telling', id))
      require('gridplay/server').createServer({ redisUrl: '${redis.url}', onGameEnd }).then(({ port }) => console.log(port))`
    const child = spawn(process.execPath, ['-e', script], { cwd: root, env: { ...process.env, FORCE_COLOR: '0' } })
    t.after(() => kill(child))
    const [port] = await printed(child, /\d+(?=\n)/)
    const { one } = await underway(t, TIC_TAC_TOE, { url: `http://127.0.0.1:${port}` })
    const [[, id]] = await Promise.all([printed(child, /telling (\S+)\n/), one.resign()])

    await serve(t, { redisUrl: redis.url, onGameEnd: (game) => ended.push(game) })
    await setTimeout(6000)
    assert.deepEqual(ended, [], 'a slow onGameEnd is left to finish')
    await kill(child)
    await until(() => ended.length > 0)
    const store = inspect(t, redis)
    await until(async () => (await store.exists('gridplay:results', 'gridplay:deliveries')) === 0)
    assert.deepEqual(
      ended.map((game) => [game.id, game.state.winner]),
      [[id, 2]],
    )
  })

  test('a seeker who waited there moves on, and is matched', async (t) => {
    const redis = await redisFor(t)
    const [doomed, survivor] = [await spawnServer(t, '--redis-url', redis.url), await serve(t, quiet(redis))]
    const proxy = await balancer(t, doomed, survivor)
    const seeking = (await clientOf(t, proxy)).quickMatch(TIC_TAC_TOE)
    await until(() => proxy.heard.some((frame) => frame.includes('"snapshot"')))
    await kill(doomed.child)
    assert.equal((await (await clientOf(t, survivor)).quickMatch(TIC_TAC_TOE)).id, (await seeking).id)
  })
})
