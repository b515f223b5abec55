// A server under test, in a process of its own. It tells its parent its port, then its usage whenever asked.
import { once } from 'node:events'
import { createServer as createHttpServer } from 'node:http'
import { createServer } from 'gridplay/server'
import { Server } from 'socket.io'
import * as boardgameIo from './boardgame-io.mjs'

const UNLIMITED = { messagesPerSecond: 1e6, connectionsPerAddress: 1e6, newRoomsPerHour: 1e6 }

/** Bare Socket.IO. It sends a request back as its reply, and with `relays` to the rest of the room too. */
async function echo(relays) {
  const http = createHttpServer()
  new Server(http, { path: '/gridplay/socket/', transports: ['websocket'] }).on('connection', (socket) => {
    let room
    socket.on('create', (_request, reply) => (socket.join((room = `${socket.id}#`)), reply({ snapshot: { room } })))
    socket.on('join', (request, reply) => (socket.join((room = request.room)), reply({})))
    socket.on('act', (request, reply) => {
      if (relays) socket.to(room).emit('update', request)
      reply(request)
    })
  })
  await once(http.listen(0, '127.0.0.1'), 'listening')
  return http.address()
}

const HOSTS = {
  echo: () => echo(false),
  relay: () => echo(true),
  peer: boardgameIo.host,
  gridplay: (store) => createServer({ ...store, limits: UNLIMITED }),
}

const [kind, store] = process.argv.slice(2)
const { port } = await HOSTS[kind](JSON.parse(store))

process.on('disconnect', () => process.exit())
process.on('message', (question) => {
  if (question === 'memory') globalThis.gc()
  const [{ user, system }, { heapUsed, external, rss }] = [process.cpuUsage(), process.memoryUsage()]
  process.send({ cpuMicros: user + system, live: heapUsed + external, rss })
})
process.send(port)
