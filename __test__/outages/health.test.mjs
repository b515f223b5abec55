// The health route is 200 only while moves are stored and heard, and the operator is told why not.
import assert from 'node:assert/strict'
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, test } from 'node:test'
import { setTimeout } from 'node:timers/promises'
import { createServer as createTlsServer } from 'node:tls'
import { createServer } from 'gridplay/server'
import {
  clientOf,
  health,
  pair,
  playOut,
  serve,
  TIC_TAC_TOE,
  TOP_ROW_WIN,
  underway,
  until,
} from '../support/online.mjs'
import { folderFor, freePort, inspect, kill, needsRedis, printed, redisFor } from '../support/redis.mjs'
import { wireTo } from '../support/wire.mjs'

async function watched(t, redisUrl) {
  const errors = []
  const server = await serve(t, { redisUrl, onError: ({ message }) => errors.push(message) })
  return Object.assign(server, {
    fails: (reason) => until(async () => (await health(server)) === 503 && reason.test(errors.join())),
    recovers: () => until(async () => (await health(server)) === 200),
  })
}

describe('a server reports, and recovers from', { ...needsRedis, concurrency: true }, () => {
  test('a failover', async (t) => {
    const [old, successor] = [await redisFor(t, ['--repl-diskless-sync-delay', '0']), await redisFor(t)]
    const [stores, ports] = [
      [old, successor].map((redis) => inspect(t, redis)),
      [old, successor].map(({ url }) => new URL(url).port),
    ]
    await stores[1].replicaof('127.0.0.1', ports[0])
    const wire = await wireTo(t, old)
    const server = await watched(t, wire.url)
    const players = await pair(t, TIC_TAC_TOE, server)
    await playOut(players, TOP_ROW_WIN.slice(0, 2))
    const log = (store) => store.llen(`gridplay:room:${players[0].id}`).catch(() => 0)
    await until(async () => (await log(stores[1])) === (await log(stores[0])))

    await stores[1].replicaof('NO', 'ONE')
    await stores[0].replicaof('127.0.0.1', ports[1])
    await server.fails(/READONLY/)
    // As a DNS record does, this moves only the connections that are made from now on.
    wire.port = ports[1]
    await server.recovers()
    await playOut(players, TOP_ROW_WIN.slice(2))
    assert.equal(players[1].state.winner, 1)
  })

  test('a Redis at maxmemory, which gets no new room', async (t) => {
    const redis = await redisFor(t)
    const [server, store] = [await watched(t, redis.url), inspect(t, redis)]
    const [players, client] = [await pair(t, TIC_TAC_TOE, server), await clientOf(t, server)]
    await store.config('SET', 'maxmemory', 1)
    await assert.rejects(client.create(TIC_TAC_TOE), { code: 'UNAVAILABLE' })
    await assert.rejects(players[0].play(0, 0), { code: 'UNAVAILABLE' })
    await server.fails(/OOM/)
    assert.equal((await store.keys('gridplay:room:*')).length, 1)
    await store.config('SET', 'maxmemory', 0)
    await server.recovers()
    await playOut(players, TOP_ROW_WIN)
  })

  test('a Redis that fills up while nobody is there', async (t) => {
    const redis = await redisFor(t)
    const [server, store] = [await watched(t, redis.url), inspect(t, redis)]
    await store.config('SET', 'maxmemory', 1)
    await server.fails(/OOM/)
    await store.config('SET', 'maxmemory', 0)
    await server.recovers()
  })

  test('a subscription that has silently died', async (t) => {
    const redis = await redisFor(t)
    const wire = await wireTo(t, redis)
    const server = await watched(t, wire.url)
    const [one, two] = await pair(t, TIC_TAC_TOE, await watched(t, redis.url), server)
    wire.stall((_direction, { sent }) => /\r\nsubscribe\r\n/i.test(sent))
    await one.play(0, 0)
    await server.fails(/broadcasts do not arrive/)
    wire.resume()
    await server.recovers()
    await playOut([one, two], TOP_ROW_WIN.slice(1))
  })

  test('an ACL that refuses its channels, from the start or later', async (t) => {
    const redis = await redisFor(t)
    const store = inspect(t, redis)
    await store.acl('SETUSER', 'games', 'on', '>secret', '~gridplay:*', '+@all', 'resetchannels')
    const server = await watched(t, redis.url.replace('//', '//games:secret@'))
    await server.fails(/refuses the subscription: NOPERM/)
    await store.acl('SETUSER', 'games', '&gridplay:*')
    await server.recovers()
    await playOut(await pair(t, TIC_TAC_TOE, server, await watched(t, redis.url)), TOP_ROW_WIN)
    await store.acl('SETUSER', 'games', 'resetchannels')
    await server.fails(/NOPERM/)
  })
})

test('a server with no player and no alarm sends Redis less than a command a second', needsRedis, async (t) => {
  const redis = await redisFor(t)
  const [server, store] = [await serve(t, { redisUrl: redis.url, onGameEnd() {} }), inspect(t, redis)]
  const { one, clients } = await underway(t, { ...TIC_TAC_TOE, clock: { baseMs: 60_000 } }, server)
  await one.resign()
  for (const client of clients) client.close()
  await setTimeout(3000)
  const commands = async () => Number(/total_commands_processed:(\d+)/.exec(await store.info('stats'))[1])
  const before = await commands()
  for (let second = 0; second < 10; second++) assert.equal(await setTimeout(1000).then(() => health(server)), 200)
  const sent = (await commands()) - before - 1
  assert.ok(sent > 0 && sent < 10, `${sent} commands`)
})

describe('redisOptions', { ...needsRedis, concurrency: true }, () => {
  test('let a server trust a self-signed certificate, without which it is refused and lives on', async (t) => {
    const [key, cert] = ['key.pem', 'cert.pem'].map((file) => join(folderFor(), file))
    const subject = ['-subj', '/CN=localhost', '-addext', 'subjectAltName=DNS:localhost,IP:127.0.0.1']
    execFileSync(
      'openssl',
      ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-keyout', key, '-out', cert, ...subject],
      { stdio: 'ignore' },
    )
    const port = await freePort()
    await redisFor(t, ['--tls-port', port, '--tls-cert-file', cert, '--tls-key-file', key, '--tls-auth-clients', 'no'])
    for (const host of ['localhost', '127.0.0.1']) {
      const redisUrl = `rediss://${host}:${port}`
      for (let attempt = 0; attempt < 12; attempt++) {
        await assert.rejects(createServer({ redisUrl }), { message: /self-signed certificate.*redisOptions\.tls\.ca/ })
      }
      const server = await serve(t, { redisUrl, redisOptions: { tls: { ca: readFileSync(cert) } } })
      await playOut(await pair(t, TIC_TAC_TOE, server), TOP_ROW_WIN)
    }
  })

  test('find the primary through a Sentinel', async (t) => {
    const [redis, port, file] = [await redisFor(t), await freePort(), join(folderFor(), 'sentinel.conf')]
    writeFileSync(file, `bind 127.0.0.1\nport ${port}\nsentinel monitor games 127.0.0.1 ${new URL(redis.url).port} 1\n`)
    const sentinel = spawn('redis-server', [file, '--sentinel'])
    t.after(() => kill(sentinel))
    await printed(sentinel, /\+monitor/)
    const server = await serve(t, { redisOptions: { name: 'games', sentinels: [{ host: '127.0.0.1', port }] } })
    const [{ id }] = await pair(t, TIC_TAC_TOE, server)
    assert.equal(await inspect(t, redis).exists(`gridplay:room:${id}`), 1)
    await assert.rejects(createServer({ redisUrl: `redis://127.0.0.1:${port}` }), { message: /it is a Sentinel/ })
  })
})

test('rediss:// names the server that it wants', async (t) => {
  const names = new Set()
  const SNICallback = (name, done) => (names.add(name), done(new Error('no certificate')))
  const listener = createTlsServer({ SNICallback }).listen(0, '127.0.0.1')
  t.after(() => listener.close())
  await once(listener, 'listening')
  await assert.rejects(createServer({ redisUrl: `rediss://localhost:${listener.address().port}` }), {
    code: 'UNAVAILABLE',
  })
  assert.deepEqual([...names], ['localhost'])
})
