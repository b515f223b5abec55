import { createServer as createHttpServer } from 'node:http'
import { MAX_MESSAGE_BYTES, SOCKET_PATH } from '../protocol/messages'
import { loadPeer, SOCKET_IO } from '../protocol/peer'
import { Gate } from './connections/gate'
import { openEndpoint } from './connections/http'
import type { Hub } from './hub'
import type { SocketServer } from './connections/socket'
import { LocalRooms } from './storage/local-rooms'
import { MineLayer } from './rooms/mine-layer'
import { settingsOf, type ServerOptions } from './options'
import { Presence } from './connections/presence'
import { connectRedis } from './storage/redis'
import { Service } from './connections/service'
import { SharedRooms } from './storage/shared-rooms'
import { Sweeper } from './sweeper'

export { GameError } from '../checks/error'
export type { Limits } from './limits'
export type { ServerOptions } from './options'

/** A running server. */
export interface GameServer {
  /** The port that it listens on; 0 while an `httpServer` is not listening yet. */
  readonly port: number
  /** Finishes the requests under way, then hangs up. An `httpServer` that was passed in keeps running. */
  close(): Promise<void>
}

/** Starts a server for online play. With no options it holds its rooms in memory, on a free loopback port. */
export async function createServer(options?: ServerOptions): Promise<GameServer> {
  const settings = settingsOf(options)
  const { Server } = await loadPeer(import('socket.io'), SOCKET_IO, 'gridplay/server')
  const redis = settings.redisUrl === undefined ? undefined : await connectRedis(settings.redisUrl, settings)

  // Socket.IO can neither let go of an HTTP server nor close without closing it. So it gets one that never listens.
  const relay = createHttpServer()
  const io: SocketServer = new Server(relay, {
    path: SOCKET_PATH,
    // Long polling would need sticky sessions.
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    connectTimeout: 5000,
    pingInterval: 15_000,
    pingTimeout: 15_000,
    adapter: redis?.adapter,
  })
  const presence = new Presence()
  const shared = redis && new SharedRooms(redis.store, io)
  const rooms = shared ?? new LocalRooms(settings.limits, presence)
  const hub: Hub = { io, settings, rooms, presence, mineLayer: new MineLayer() }
  const gate = new Gate(settings)
  const service = new Service(hub, gate)
  const sweeper = new Sweeper(hub, () => gate.forgetIdleAddresses())
  redis?.onReconnect(() => {
    shared!.doubtAll()
    for (const room of presence.attendedRooms()) io.local.to(room).emit('check', { room })
  })

  async function shutDown(): Promise<void> {
    sweeper.stop()
    await hub.mineLayer.close()
    await service.close()
    redis?.close()
  }

  await sweeper.start()
  const endpoint = await openEndpoint(settings, {
    upgrade: (...args) => relay.emit('upgrade', ...args),
    isHealthy: () => rooms.isAvailable(),
  }).catch(async (error: unknown) => {
    await shutDown()
    throw error
  })

  let closing: Promise<void> | undefined
  return {
    get port() {
      return endpoint.port()
    },
    close() {
      if (!closing) endpoint.close()
      return (closing ??= shutDown())
    },
  }
}
