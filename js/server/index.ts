import { createServer as createHttpServer } from 'node:http'
import { MAX_MESSAGE_BYTES, SOCKET_PATH } from '../protocol/messages'
import { loadPeer, SOCKET_IO } from '../protocol/peer'
import { Gate } from './connections/gate'
import { openEndpoint } from './connections/http'
import { Presence } from './connections/presence'
import { Service } from './connections/service'
import type { SocketServer } from './connections/socket'
import { Hub } from './hub'
import { type ServerOptions, settingsOf } from './options'
import { LocalRooms } from './storage/local-rooms'
import { connectRedis } from './storage/redis'
import { SharedRooms } from './storage/shared-rooms'
import { Sweeper } from './sweeper'

export { GameError } from '../core/error'
export type { IdentifyRequest, Identity } from './identity'
export type { Limits } from './limits'
export type { ServerOptions } from './options'
export type { EndedGame, EndedPlayer } from './rooms/ended-game'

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
    // Both ends notice a connection that has silently died within the sum of these.
    pingInterval: 3000,
    pingTimeout: 4000,
  })
  const presence = new Presence()
  const shared = redis && new SharedRooms(redis, settings.limits, io, presence)
  const hub = new Hub(io, settings, shared ?? new LocalRooms(settings.limits, io), presence)
  const gate = new Gate(settings)
  const service = new Service(hub, gate)
  const sweeper = new Sweeper(hub, () => gate.forgetIdleAddresses())
  // Where Redis refuses it, the operator has been told, and the health route says so until it is mended.
  const beat = () => hub.pulse.beat().catch(() => {})

  async function shutDown(): Promise<void> {
    sweeper.stop()
    await service.close()
    // For the results of the last moves.
    if (settings.onGameEnd) await beat().then(beat)
    hub.pulse.stop()
    await hub.reporter.finish()
    redis?.close()
  }

  await shared?.subscription.start()
  await beat()
  sweeper.start()
  const endpoint = await openEndpoint(settings, {
    upgrade: (...args) => relay.emit('upgrade', ...args),
    isHealthy: () => hub.pulse.isHealthy() && hub.rooms.isAvailable(),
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
