import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { describe, test } from 'node:test'
import { setTimeout } from 'node:timers/promises'
import { InARow } from 'gridplay'
import { createServer } from 'gridplay/server'
import {
  agree,
  balancer,
  clientOf,
  EXPERT,
  FAST,
  health,
  pair,
  playOut,
  serve,
  spawnServer,
  TIC_TAC_TOE,
  TOP_ROW_WIN,
  underway,
  until,
} from '../support/online.mjs'
import { DURABLE, freePort, inspect, kill, needsRedis, redisFor } from '../support/redis.mjs'

const WIDE = { game: 'in-a-row', options: { rows: 20, cols: 20, winLength: 20 } }
const cellAt = (move) => [Math.floor(move / 19), move % 19]
const ignore = () => {}

const twoProcesses = (t, redis) =>
  Promise.all([1, 2].map(() => spawnServer(t, '--redis-url', redis.url, '--limit', 'messagesPerSecond=100000')))

/** Plays WIDE from move `from` up to `to`. A move that got no verdict is tried again. */
async function playWide(players, from, to, afterEach = ignore) {
  for (let move = from; move < to; move++) {
    let wasInDoubt = false
    await until(() => players[move % 2].state.moveCount === move)
    await until(() =>
      players[move % 2].play(...cellAt(move)).then(
        (result) => (assert.ok(result.ok || wasInDoubt, `move ${move}: ${result.code}`), true),
        (error) => (assert.equal(error.code, 'UNAVAILABLE'), (wasInDoubt = true), false),
      ),
    )
    afterEach(move)
  }
}

async function assertWideAfter(moves, rooms) {
  const local = new InARow(WIDE.options)
  for (let move = 0; move < moves; move++) local.play(...cellAt(move))
  await until(() => rooms.every((room) => room.state.moveCount === moves))
  for (const room of rooms) assert.deepEqual(room.state, local.state)
}

describe('servers that share a Redis', { ...needsRedis, concurrency: true }, () => {
  test('of moves that race through two processes, exactly one counts', async (t) => {
    const [left, right] = await twoProcesses(t, await redisFor(t, DURABLE))
    const players = await pair(t, WIDE, left)
    const elsewhere = await clientOf(t, right)
    const twins = await Promise.all(players.map(({ id, token }) => elsewhere.join(id, token)))
    for (let move = 0; move < 60; move++) {
      const [row, col] = cellAt(move)
      const results = await Promise.all([players[move % 2].play(row, col), twins[move % 2].play(row + 10, col)])
      assert.deepEqual(results.map((result) => result.code ?? 'counted').sort(), ['NOT_YOUR_TURN', 'counted'])
    }
    await until(() => players[0].state.moveCount === 60)
    await agree(...players, ...twins)

    const { id } = await elsewhere.create(TIC_TAC_TOE)
    const joiners = await Promise.all([clientOf(t, left), clientOf(t, right)])
    const seats = await Promise.all(joiners.map(async (client) => (await client.join(id)).seat))
    assert.deepEqual(seats.sort(), [2, null])
  })

  test('after kill -9 of a server in mid-game no move is lost, and a player who stays away shows as gone', async (t) => {
    const [doomed, survivor] = await twoProcesses(t, await redisFor(t, DURABLE))
    const players = await pair(t, WIDE, await balancer(t, doomed, survivor))
    const [stranded, witness] = await pair(t, TIC_TAC_TOE, doomed, survivor)
    await playWide(players, 0, 200, (move) => move === 99 && setImmediate(() => kill(doomed.child)))
    await assertWideAfter(200, [...players, await (await clientOf(t, survivor)).join(players[0].id)])
    await until(() => !witness.players[0].connected && players[0].players.every(({ connected }) => connected))
    assert.equal(stranded.connected, false)
  })

  test('after a crash of Redis with append-only persistence no move is lost; meanwhile calls are UNAVAILABLE', async (t) => {
    const redis = await redisFor(t, DURABLE)
    const [left, right] = await twoProcesses(t, redis)
    const players = await pair(t, WIDE, left, right)
    const client = await clientOf(t, left)
    let onHalfway
    const halfway = new Promise((resolve) => (onHalfway = resolve))
    const playing = playWide(players, 0, 120, (move) => move === 59 && onHalfway())
    await Promise.race([halfway, playing])
    await redis.kill()

    const outage = { code: 'UNAVAILABLE', message: /cannot reach its store/ }
    await assert.rejects(client.create(TIC_TAC_TOE), outage)
    await assert.rejects(client.join(players[0].id), outage)
    await assert.rejects(players[0].resign(), outage)
    assert.equal(await health(left), 503)

    await redis.start()
    await playing
    await assertWideAfter(120, players)
    assert.deepEqual([await health(left), await health(right)], [200, 200])
  })

  test('a Redis that hangs makes calls UNAVAILABLE too', async (t) => {
    const redis = await redisFor(t, DURABLE)
    const players = await pair(t, WIDE, await serve(t, { redisUrl: redis.url, onError: ignore }))
    redis.signal('SIGSTOP')
    await assert.rejects(players[0].play(0, 0), { code: 'UNAVAILABLE', message: /cannot reach its store/ })
    redis.signal('SIGCONT')
    await playWide(players, 0, 4)
    await assertWideAfter(4, players)
  })

  test('a server that stalls does not take Redis for down', async (t) => {
    const redis = await redisFor(t)
    const server = await spawnServer(t, '--redis-url', redis.url)
    const room = await (await clientOf(t, server)).create(TIC_TAC_TOE)
    // Redis holds the move back until the server is frozen, and then answers.
    const store = inspect(t, redis)
    await store.client('PAUSE', 20_000, 'WRITE')
    const playing = room.play(0, 0)
    await until(async () => (await store.info('clients')).includes('blocked_clients:1'))
    server.child.kill('SIGSTOP')
    await store.client('UNPAUSE')
    await setTimeout(2500)
    server.child.kill('SIGCONT')
    assert.equal((await playing).ok, true)
  })

  test('when Redis returns with older data, every client goes back to it', async (t) => {
    const redis = await redisFor(t)
    const server = await serve(t, { redisUrl: redis.url, onError: ignore })
    const players = await pair(t, WIDE, server)
    await playWide(players, 0, 2)
    await inspect(t, redis).save()
    await playWide(players, 2, 6)
    const unsaved = await (await clientOf(t, server)).create(TIC_TAC_TOE)
    await redis.kill()
    await redis.start()
    await assertWideAfter(2, players)
    await until(() => unsaved.expired)
  })

  test('a server that shuts down cleanly shows its players as gone at once', async (t) => {
    const redis = await redisFor(t, DURABLE)
    const server = await serve(t, { redisUrl: redis.url })
    const [{ id }] = await pair(t, TIC_TAC_TOE, server)
    await server.close()
    const spectator = await (await clientOf(t, await serve(t, { redisUrl: redis.url }))).join(id)
    assert.deepEqual(
      spectator.players.map(({ connected }) => connected),
      [false, false],
    )
  })

  for (const noGuess of [false, true]) {
    test(`first clicks that race lay one set of mines (noGuess: ${noGuess})`, async (t) => {
      const { url } = await redisFor(t, DURABLE)
      const servers = [await serve(t, { redisUrl: url }), await serve(t, { redisUrl: url })]
      const [one, two] = await pair(t, { game: 'minesweeper', options: { preset: 'expert', noGuess } }, ...servers)
      await Promise.all([one.reveal(8, 8), two.reveal(8, 9)])
      await agree(one, two)
      const { cells } = one.state
      while (one.state.canUndo)
        await one
          .requestUndo()
          .then(() => two.answerUndo(true))
          .then(() => agree(two, one))
      await two.reveal(8, 8)
      await two.reveal(8, 9)
      assert.deepEqual(two.state.cells, cells)
    })
  }

  test('a log holds no token, stays short, and expires; the limit on rooms is shared', async (t) => {
    const redis = await redisFor(t)
    const options = { redisUrl: redis.url, limits: { ...FAST, rooms: 1, idleMs: 60_000 }, onError: ignore }
    const room = await (await clientOf(t, await serve(t, options))).create(EXPERT)
    for (let move = 0; move < 301; move++) await room.toggleFlag(0, 0)
    const store = inspect(t, redis)
    const log = await store.lrange(`gridplay:room:${room.id}`, 0, -1)
    assert.ok(log.length < 100 && !log.join().includes(room.token))
    const lifetime = await store.pttl(`gridplay:room:${room.id}`)
    assert.ok(lifetime > 0 && lifetime <= 60_000)

    const elsewhere = await clientOf(t, await serve(t, options))
    await assert.rejects(elsewhere.create(EXPERT), { message: /limits\.rooms/ })
    assert.deepEqual((await elsewhere.join(room.id)).state, room.state)
  })

  test('a move is published only to the servers that hold its room', async (t) => {
    const redis = await redisFor(t)
    const [left, right, other] = await Promise.all([1, 2, 3].map(() => serve(t, { redisUrl: redis.url })))
    const [{ id }] = await pair(t, TIC_TAC_TOE, left, right)
    const store = inspect(t, redis)
    const listeners = async () => (await store.pubsub('NUMSUB', `gridplay:room:${id}`))[1]
    assert.deepEqual([await listeners(), await store.pubsub('NUMPAT')], [2, 0])
    const spectator = await (await clientOf(t, other)).join(id)
    assert.equal(await listeners(), 3)
    await spectator.leave()
    await until(async () => (await listeners()) === 2)
  })

  test('a game that ends otherwise after Redis has lost writes is told under another id', async (t) => {
    const [redis, ended] = [await redisFor(t), []]
    const server = await serve(t, { redisUrl: redis.url, onError: ignore, onGameEnd: (game) => ended.push(game) })
    const { one, two } = await underway(t, TIC_TAC_TOE, server)
    await inspect(t, redis).save()
    await one.resign()
    await until(() => ended.length === 1)
    await redis.kill()
    await redis.start()
    await until(() => two.connected && two.state.status === 'playing')
    await two.resign()
    await until(() => ended.length === 2)
    assert.deepEqual(
      ended.map(({ state }) => state.winner),
      [2, 1],
    )
    assert.notEqual(ended[0].id, ended[1].id)
  })

  test('every key that a script touches is one that it was given', async (t) => {
    const redis = await redisFor(t)
    const [monitor, touched, strays] = [await inspect(t, redis).monitor(), new Set(), []]
    t.after(() => monitor.disconnect())
    let declared = []
    monitor.on('monitor', (_time, [command, ...args], source) => {
      if (/^eval/i.test(command)) declared = args.slice(2, 2 + Number(args[1]))
      if (source !== 'lua' || /^(time|publish)$/i.test(command)) return
      touched.add(args[0].split(':')[1])
      if (!declared.includes(args[0])) strays.push(`${command} ${args[0]}`)
    })
    const ended = []
    const server = await serve(t, { redisUrl: redis.url, limits: { rooms: 2 }, onGameEnd: (game) => ended.push(game) })
    const [client, other] = [await clientOf(t, server), await clientOf(t, server)]
    const listed = await client.create({ ...TIC_TAC_TOE, listed: true })
    await other.listRooms()
    await listed.leave()
    const timed = { ...TIC_TAC_TOE, clock: { baseMs: 200 } }
    await playOut(await Promise.all([client.quickMatch(timed), other.quickMatch(timed)]), TOP_ROW_WIN.slice(0, 2))
    await client.create(EXPERT)
    await until(() => ended.length > 0)
    await server.close()
    assert.deepEqual([strays, touched.size], [[], 12])
  })

  test('a Redis that cannot keep rooms is refused at the start, by name', async (t) => {
    for (const [flags, message] of [
      [['--cluster-enabled', 'yes', '--cluster-port', await freePort()], /Redis Cluster/],
      [['--maxmemory-policy', 'volatile-lru'], /maxmemory-policy is volatile-lru.* noeviction/],
      [['--replicaof', '127.0.0.1', await freePort()], /replica/],
    ]) {
      await assert.rejects(createServer({ redisUrl: (await redisFor(t, flags)).url }), { code: 'UNAVAILABLE', message })
    }
  })

  const fixtures = (version) => JSON.parse(readFileSync(new URL(`../fixtures/rooms-v${version}.json`, import.meta.url)))

  // The last has rounds that the rules of today would judge otherwise.
  for (const version of [1, 2, 3, '2-with-saves-v1']) {
    test(`rooms stored in format version ${version} open, with their seats, and play on`, async (t) => {
      const redis = await redisFor(t)
      const [store, client] = [inspect(t, redis), await clientOf(t, await serve(t, { redisUrl: redis.url }))]
      for (const { id, log, tokens, shown, next } of fixtures(version)) {
        await store.rpush(`gridplay:room:${id}`, ...log)
        const rooms = [await client.join(id, tokens[0]), await client.join(id, tokens[1])]
        const { state, pending, score } = rooms[0]
        assert.deepEqual(
          rooms.map(({ seat }) => seat),
          [1, 2],
        )
        // Later releases add fields to `state`.
        const known = Object.fromEntries(Object.keys(shown.state).map((name) => [name, state[name]]))
        assert.deepEqual({ state: known, pending, score }, shown)
        assert.deepEqual(await rooms[next.seat - 1][next.move](...next.args), next.result)
      }
    })
  }

  test('a room of a later format is left alone, and the operator is told its version', async (t) => {
    const [redis, errors] = [await redisFor(t), []]
    const client = await clientOf(t, await serve(t, { redisUrl: redis.url, onError: (error) => errors.push(error) }))
    const [{ id }] = fixtures(1)
    await inspect(t, redis).rpush(`gridplay:room:${id}`, 1, '{"format":"gridplay-room","version":4}')
    await assert.rejects(client.join(id), { code: 'UNAVAILABLE' })
    assert.match(errors[0].message, /format version 4/)
  })
})
