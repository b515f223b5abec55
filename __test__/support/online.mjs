import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer as createHttpServer } from 'node:http'
import { setTimeout } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { connect } from 'gridplay/client'
import { createServer } from 'gridplay/server'
import { io } from 'socket.io-client'
import { WebSocket, WebSocketServer } from 'ws'
import { folderFor, kill, needsRedis, printed, redisFor } from './redis.mjs'

const root = new URL('../../', import.meta.url)
const { bin } = JSON.parse(readFileSync(new URL('package.json', root)))

export const COMMAND = fileURLToPath(new URL(bin['gridplay-server'], root))
export const TIC_TAC_TOE = { game: 'in-a-row', options: 'tic-tac-toe' }
export const EXPERT = { game: 'minesweeper', options: 'expert' }
/** The search for this board takes a second or more, and fails. */
export const HOPELESS = { game: 'minesweeper', options: { rows: 50, cols: 50, mines: 1500, noGuess: true } }
export const TOP_ROW_WIN = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
  [0, 2],
]
export const FAST = { messagesPerSecond: 100_000 }

export const key = () => randomBytes(16).toString('base64url')
export const health = async ({ url }) => (await fetch(`${url}/health`)).status
export const refused = (code) => ({ ok: false, code })

/** Waits for something that messages on their way will make true. */
export async function until(condition, timeoutMs = 20_000) {
  const deadline = Date.now() + timeoutMs
  while (!(await condition())) {
    assert.ok(Date.now() < deadline, `never became true: ${condition}`)
    await setTimeout(10)
  }
}

/** Waits until every room shows the same as the first. */
export async function agree(...rooms) {
  const shown = ({ state, players, pending, score }) => JSON.stringify([state, players, pending, score])
  await until(() => rooms.every((room) => room.connected && shown(room) === shown(rooms[0])))
}

/** Takes turns at `[row, col]` moves, each of which must be accepted. */
export async function playOut(rooms, moves) {
  for (const move of moves) {
    const mover = rooms.find((room) => room.seat === rooms[0].state.turn)
    assert.equal((await mover.play(...move)).ok, true)
    await agree(...rooms)
  }
}

/** For each store: the options of a test that uses it, and those of a server with an empty one. */
export const STORES = {
  memory: { needs: {}, fresh: async () => ({ dataDir: null }) },
  disk: { needs: {}, fresh: async () => ({ dataDir: folderFor() }) },
  redis: { needs: needsRedis, fresh: async (t) => ({ redisUrl: (await redisFor(t)).url }) },
}

/** A server in this process, by default on the store that the suite names. Like all below, it ends with the test `t`. */
export async function serve(t, options = {}) {
  const hasStore = options.redisUrl || options.redisOptions || options.dataDir !== undefined
  const store = hasStore ? {} : await STORES[process.env.GRIDPLAY_TEST_STORE ?? 'memory'].fresh(t)
  const server = await createServer({ ...options, ...store })
  t.after(() => server.close())
  return Object.assign(server, { url: `http://127.0.0.1:${server.port}` })
}

export async function spawnServer(t, ...flags) {
  const child = spawn(process.execPath, [COMMAND, '--port', '0', ...flags], { stdio: ['ignore', 'pipe', 'pipe'] })
  t.after(() => kill(child))
  child.stderr.resume()
  const [url] = await printed(child, /http:\S+(?=\s)/)
  return { url, child }
}

export async function clientOf(t, { url }, options = { timeoutMs: 20_000 }) {
  const client = await connect(url, options)
  t.after(() => client.close())
  return client
}

/** Two seated players, each on a connection of its own. */
export async function pair(t, game, first, second = first) {
  const one = await (await clientOf(t, first)).create(game)
  const two = await (await clientOf(t, second)).join(one.id)
  await until(() => one.players.length === 2)
  return [one, two]
}

/** A game in which both sides have moved, with the players' clients. */
export async function underway(t, game, first, second = first) {
  const clients = [await clientOf(t, first), await clientOf(t, second)]
  const one = await clients[0].create(game)
  const two = await clients[1].join(one.id)
  await playOut([one, two], TOP_ROW_WIN.slice(0, 2))
  return { one, two, clients }
}

/** A bare Socket.IO connection, for saying what gridplay/client never would. */
export async function socketTo(t, { url }, options) {
  const defaults = { path: '/gridplay/socket/', transports: ['websocket'], auth: { protocol: 1 }, reconnection: false }
  const socket = io(url, { ...defaults, forceNew: true, ...options })
  t.after(() => socket.close())
  await new Promise((resolve, reject) => socket.once('connect', resolve).once('connect_error', reject))
  return socket
}

/**
 * A load balancer with no sticky sessions: each connection goes to the next server. It records the frames that the
 * servers send in `heard`, and loses those that `drop` picks, which it records in `dropped`.
 */
export async function balancer(t, ...servers) {
  const listener = createHttpServer().listen(0, '127.0.0.1')
  await once(listener, 'listening')
  const front = new WebSocketServer({ noServer: true })
  const cut = () => front.clients.forEach((client) => client.terminate())
  const proxy = { url: `http://127.0.0.1:${listener.address().port}`, heard: [], dropped: [], drop: () => false, cut }

  function relay(client, server) {
    client.on('message', (frame) => server.send(String(frame))).on('close', () => server.terminate())
    server.on('close', () => client.terminate())
    server.on('message', (frame) => {
      proxy.heard.push(String(frame))
      if (proxy.drop(String(frame))) proxy.dropped.push(String(frame))
      else client.send(String(frame))
    })
  }

  let turn = 0
  listener.on('upgrade', (request, socket, head) => {
    const server = new WebSocket(servers[turn++ % servers.length].url + request.url)
    server.on('error', () => socket.destroy())
    server.on('open', () => front.handleUpgrade(request, socket, head, (client) => relay(client, server)))
  })
  t.after(() => (cut(), listener.close()))
  return proxy
}
