import { type ServerOptions, settingsOf } from './options'
import { Host } from './rooms/host'
import { Callers } from './transport/callers'
import { Dispatcher } from './transport/dispatcher'
import { openEndpoint } from './transport/http'
import { audienceOf, openSockets } from './transport/socket'

export { GameError } from '../core/error'
export type { EndedGame, EndedPlayer } from './games/ended-game'
export type { IdentifyRequest, Identity } from './identity'
export type { Limits } from './limits'
export type { ServerOptions } from './options'

/** A running server. */
export interface GameServer {
  /** The port that it listens on; 0 while an `httpServer` is not listening yet. */
  readonly port: number
  /** The absolute path of the folder that keeps its rooms; `null` where they are in memory or in Redis. */
  readonly dataDir: string | null
  /** Finishes the requests under way, then hangs up. An `httpServer` that was passed in keeps running. */
  close(): Promise<void>
}

/** Starts a server for online play. With no options it holds its rooms in memory, on a free loopback port. */
export async function createServer(options?: ServerOptions): Promise<GameServer> {
  const settings = settingsOf(options)
  const { io, relay } = await openSockets()
  const host = await Host.start(settings, audienceOf(io))
  const dispatcher = new Dispatcher(io, host, new Callers(settings))
  const shutDown = () => host.stop(() => dispatcher.close())
  const endpoint = await openEndpoint(settings, {
    upgrade: (...args) => relay.emit('upgrade', ...args),
    isHealthy: () => host.isHealthy(),
  }).catch(async (error: unknown) => {
    await shutDown()
    throw error
  })

  let closing: Promise<void> | undefined
  return {
    get port() {
      return endpoint.port()
    },
    dataDir: settings.dataDir ?? null,
    close() {
      if (!closing) endpoint.close()
      return (closing ??= shutDown())
    },
  }
}
