import assert from 'node:assert/strict'
import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, mkdtempSync, rmSync } from 'node:fs'
import { createServer as createHttpServer, request as httpRequest } from 'node:http'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text as textOf } from 'node:stream/consumers'
import { test } from 'node:test'
import { promisify } from 'node:util'
import { connect } from 'gridplay/client'
import { createServer } from 'gridplay/server'
import { WebSocket, WebSocketServer } from 'ws'
import { clientOf, COMMAND, pair, serve, spawnServer, TIC_TAC_TOE, until } from '../support/online.mjs'
import { freePort, kill } from '../support/redis.mjs'

const node = (args, options) => promisify(execFile)(process.execPath, args, options)

test('the health route answers, and nothing else does', async (t) => {
  const { url } = await serve(t)
  for (const path of ['/health', '/gridplay/health?probe']) {
    assert.deepEqual(await (await fetch(url + path)).json(), { status: 'ok' })
  }
  assert.equal((await fetch(url)).status, 404)
})

test("it shares the user's HTTP server, and leaves it as it was", async (t) => {
  const app = (_request, response) => response.end('app')
  const httpServer = createHttpServer(app)
  const own = new WebSocketServer({ noServer: true })
  httpServer.on('upgrade', (request, socket, head) => {
    if (request.url === '/own') own.handleUpgrade(request, socket, head, (peer) => peer.close(1000))
  })
  t.after(() => httpServer.close().closeAllConnections())
  const server = await createServer({ httpServer, dataDir: null })
  await once(httpServer.listen(0, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${server.port}`
  const text = async (path) => (await fetch(url + path)).text()

  const [one] = await pair(t, TIC_TAC_TOE, { url })
  assert.deepEqual([await text('/health'), await text('/gridplay/health')], ['app', '{"status":"ok"}'])
  assert.equal((await once(new WebSocket(`${url}/own`), 'close'))[0], 1000)

  await Promise.all([server.close(), server.close()])
  await until(() => !one.connected)
  assert.equal(await text('/gridplay/health'), 'app')
  assert.deepEqual([httpServer.listeners('request'), httpServer.listenerCount('upgrade')], [[app], 1])
})

async function hostWith(t, handler) {
  const httpServer = createHttpServer(handler)
  t.after(() => httpServer.close().closeAllConnections())
  await once(httpServer.listen(0, '127.0.0.1'), 'listening')
  return httpServer
}

for (const path of [undefined, '/own']) {
  for (const order of ['before', 'after']) {
    test(`it shares a port with a server of ws that is attached ${order} it (path: ${path})`, async (t) => {
      const [httpServer, greeted] = [await hostWith(t), []]
      const attach = () =>
        new WebSocketServer({ server: httpServer, path }).on('connection', (peer, { url }) => {
          greeted.push(url)
          peer.close(1000)
        })
      if (order === 'before') attach()
      const server = await serve(t, { httpServer })
      if (order === 'after') attach()
      const [one] = await pair(t, TIC_TAC_TOE, server)
      assert.equal((await one.play(0, 0)).ok, true)
      assert.equal((await once(new WebSocket(`${server.url}/own`), 'close'))[0], 1000)
      assert.deepEqual(greeted, ['/own'])
    })
  }
}

test("a request that offers an upgrade to h2c still reaches the user's handler, with its body", async (t) => {
  const httpServer = await hostWith(t, async (request, response) => response.end(`got ${await textOf(request)}`))
  const { url } = await serve(t, { httpServer })
  const headers = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': '' }
  const ask = async (path, method, body) =>
    textOf((await once(httpRequest(url + path, { method, headers }).end(body), 'response'))[0])
  for (const body of ['short', 'long'.repeat(50_000)]) assert.equal(await ask('/api', 'POST', body), `got ${body}`)
  assert.equal(await ask('/gridplay/health', 'GET'), '{"status":"ok"}')
})

test('a port in use, an absent Redis and an absent server are UNAVAILABLE, with the reason', async (t) => {
  const [{ port }, unused] = [await serve(t), await freePort()]
  await assert.rejects(createServer({ port, dataDir: null }), { code: 'UNAVAILABLE', message: /EADDRINUSE/ })
  await assert.rejects(createServer({ redisUrl: `redis://:hunter2@127.0.0.1:${unused}` }), (error) => {
    assert.match(error.message, /Redis.*ECONNREFUSED/)
    return error.code === 'UNAVAILABLE' && !error.message.includes('hunter2')
  })
  await assert.rejects(connect(`http://127.0.0.1:${unused}`), { code: 'UNAVAILABLE', message: /no gridplay server/ })
})

test('server and client work through require', async (t) => {
  const require = createRequire(import.meta.url)
  const server = await require('gridplay/server').createServer()
  const client = await require('gridplay/client').connect(`http://127.0.0.1:${server.port}`)
  t.after(() => (client.close(), server.close()))
  const room = await client.create({ game: 'minesweeper', options: { noGuess: true } })
  assert.equal((await room.reveal(4, 4)).ok, true)
})

test('a missing peer dependency is named, with the command that installs it', async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'gridplay-peers-'))
  t.after(() => rmSync(folder, { recursive: true }))
  for (const name of ['package.json', 'dist']) {
    cpSync(new URL(`../../${name}`, import.meta.url), join(folder, 'node_modules/gridplay', name), { recursive: true })
  }
  const script = `
    const report = (error) => console.log(error.code, error.message)
    require('gridplay/server').createServer().catch(report)
      .then(() => require('gridplay/client').connect('http://127.0.0.1:${await freePort()}')).catch(report)`
  const { stdout } = await node(['-e', script], { cwd: folder })
  assert.match(stdout, /^UNAVAILABLE .* npm install socket\.io\nUNAVAILABLE .* npm install socket\.io-client\n$/)
})

test('the command takes limits from its flags, and exits cleanly on SIGTERM', async (t) => {
  const server = await spawnServer(t, '--limit', 'cells=9')
  const client = await clientOf(t, server)
  const room = await client.create(TIC_TAC_TOE)
  await assert.rejects(client.create({ game: 'in-a-row', options: 'gomoku' }), { code: 'TOO_LARGE' })
  assert.equal(await kill(server.child, 'SIGTERM'), 0)
  await until(() => !room.connected)
})

test('the command explains itself, and gives a one-line reason for a bad flag', async () => {
  assert.match((await node([COMMAND, '--help'])).stdout, /--redis-url[^]*messagesPerSecond +50/)
  const mistakes = [
    [['--port', 'http'], /port .*"http"/],
    [['--prot', '80'], /--prot/],
    [['--limit', 'cells'], /--limit .*name=value/],
  ]
  for (const [flags, reason] of mistakes) {
    await assert.rejects(node([COMMAND, ...flags]), ({ code, stderr }) => {
      assert.match(stderr, reason)
      assert.doesNotMatch(stderr, /\n +at /)
      return code === 2
    })
  }
})
