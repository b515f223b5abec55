// Prints how a server that gridplay shares answers offers of an upgrade.
import { once } from 'node:events'
import { createServer as createHttpServer, request as httpRequest } from 'node:http'
import { text } from 'node:stream/consumers'
import { connect } from 'gridplay/client'
import { createServer } from 'gridplay/server'
// It comes with Socket.IO.
import { WebSocket, WebSocketServer } from 'ws'

const H2C = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': '' }
const BODIES = ['short', 'long'.repeat(50_000)]

const attachWs = (server) => new WebSocketServer({ server }).on('connection', (peer) => peer.close(1000))
const isOwn = (request) => request.url === '/own'

const HOSTS = {
  plain: { bodies: BODIES },
  wsBefore: { before: attachWs },
  wsAfter: { after: attachWs },
  choosy: { options: { shouldUpgradeCallback: isOwn }, before: attachWs, bodies: BODIES },
}

async function post(url, body) {
  const request = httpRequest(url, { method: 'POST', headers: H2C, signal: AbortSignal.timeout(10_000) })
  try {
    const [response] = await once(request.end(body), 'response')
    const answer = await text(response)
    return answer === `got ${body}` ? 'served' : response.statusCode
  } catch (error) {
    return error.code
  }
}

const openWebSocket = (url) =>
  once(new WebSocket(url), 'close').then(
    () => 'upgraded',
    () => 'refused',
  )

async function observe({ options = {}, before, after, bodies = [] }) {
  const httpServer = createHttpServer(options, async (request, response) => response.end(`got ${await text(request)}`))
  await once(httpServer.listen(0, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${httpServer.address().port}`
  const callback = httpServer.shouldUpgradeCallback
  before?.(httpServer)
  const server = await createServer({ httpServer, dataDir: null })
  after?.(httpServer)

  const client = await connect(url)
  const room = await client.create({ game: 'in-a-row', options: 'tic-tac-toe' })
  const seen = {
    seat: room.seat,
    posts: await Promise.all(bodies.map((body) => post(`${url}/api`, body))),
    own: await openWebSocket(`${url}/own`),
    other: await openWebSocket(`${url}/other`),
  }
  client.close()
  await server.close()
  return { ...seen, isRestored: httpServer.shouldUpgradeCallback === callback }
}

console.log(JSON.stringify(await observe(HOSTS[process.argv[2]])))
// A request that got no answer would keep the process alive.
process.exit()
