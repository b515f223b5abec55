import { createServer as createHttpServer, type Server as HttpServer } from 'node:http'
import type { Server, Socket } from 'socket.io'
import { MAX_MESSAGE_BYTES, type ServerEvents, SOCKET_PATH } from '../../protocol/messages'
import { loadPeer, SOCKET_IO } from '../../protocol/peer'
import type { Audience } from '../rooms/audience'

export type SocketServer = Server<Record<string, never>, ServerEvents>
export type PlayerSocket = Socket<Record<string, never>, ServerEvents>
export type Connection = PlayerSocket['conn']

/** Socket.IO can neither let go of an HTTP server nor close without closing it. So it gets one that never listens. */
export async function openSockets(): Promise<{ io: SocketServer; relay: HttpServer }> {
  const { Server: Sockets } = await loadPeer(import('socket.io'), SOCKET_IO, 'gridplay/server')
  const relay = createHttpServer()
  const io: SocketServer = new Sockets(relay, {
    path: SOCKET_PATH,
    // Long polling would need sticky sessions.
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    connectTimeout: 5000,
    // Both ends notice a connection that has silently died within the sum of these.
    pingInterval: 3000,
    pingTimeout: 4000,
  })
  return { io, relay }
}

export function audienceOf(io: SocketServer): Audience {
  const { adapter, sockets } = io.of('/')
  return {
    update(update, except) {
      const ids = adapter.rooms.get(update.room) ?? new Set<string>()
      // A broadcast encodes its message once, but costs more to set up than a pair of players saves.
      if (ids.size > 2)
        io.to(update.room)
          .except(except ?? [])
          .emit('update', update)
      else for (const id of ids) if (id !== except) sockets.get(id)?.emit('update', update)
    },
    check: (notice) => io.to(notice.room).emit('check', notice),
    time: (notice) => io.emit('time', notice),
    hangUp: () => io.sockets.sockets.forEach(({ conn }) => conn.close()),
  }
}
