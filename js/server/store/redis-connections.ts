import { isIP } from 'node:net'
import type { Redis, RedisOptions } from 'ioredis'
import { GameError } from '../../core/error'
import { IOREDIS, loadPeer } from '../../protocol/peer'
import type { Report } from '../report'
import { objectionTo } from './redis-fitness'

const WATCH_MS = 500
const MAX_SILENT_WATCHES = 4

// A command fails at once while Redis is away, and none is sent a second time.
const FAIL_FAST: RedisOptions = {
  lazyConnect: true,
  enableOfflineQueue: false,
  autoResendUnfulfilledCommands: false,
  maxRetriesPerRequest: 0,
  connectTimeout: 2000,
  // ioredis 5.3.0 would hold back the `SELECT` of a database number, and then refuse it.
  autoPipeliningIgnoredCommands: ['select'],
  disconnectTimeout: 100,
  retryStrategy: (attempt) => Math.min(50 * attempt, 500),
  // After a failover the connection is still to the old primary, and only a new one finds its successor.
  reconnectOnError: ({ message }) => message.includes('READONLY'),
}

export interface RedisConnections {
  readonly commands: Redis
  readonly listener: Redis
  /** Tells the operator why something failed. */
  report(reason: string): void
  close(): void
}

/** Opens the two connections that a server needs: one for commands, one that listens for broadcasts. */
export async function connectRedis(
  url: string | undefined,
  given: RedisOptions | undefined,
  report: Report,
): Promise<RedisConnections> {
  const { Redis: ioredis } = await loadPeer(import('ioredis'), IOREDIS, 'redisUrl')
  const { protocol, host, hostname } = url === undefined ? ({} as Partial<URL>) : new URL(url)
  // Node sends no server name unless it is given one, and a hosted Redis is often picked by that name.
  const isNamed = protocol === 'rediss:' && !isIP(hostname!.replace(/^\[|\]$/g, ''))
  const options = {
    ...given,
    ...FAIL_FAST,
    ...(isNamed && { tls: { servername: hostname, ...(given?.tls as object) } }),
  }
  const dial = (own: RedisOptions) =>
    url ? new ioredis(url, { ...options, ...own }) : new ioredis({ ...options, ...own })
  const [commands, listener] = [dial({ enableAutoPipelining: true }), dial({ autoResubscribe: false })]
  const watches = [commands, listener].map(hangUpOnSilence)
  const name = host ? `Redis at ${host}` : 'Redis'
  let isClosed = false

  function close(): void {
    isClosed = true
    watches.forEach(clearInterval)
    for (const redis of [commands, listener]) {
      // A TLS handshake that is cut short can fail twice, and ioredis listens only once.
      redis.stream?.on('error', () => {})
      redis.disconnect()
    }
  }

  try {
    await Promise.all([open(commands), open(listener)])
  } catch (error) {
    close()
    const { message } = error as Error
    const advice = /certificate/.test(message)
      ? '. Trust its issuer with redisOptions.tls.ca or NODE_EXTRA_CA_CERTS'
      : ''
    throw new GameError('UNAVAILABLE', `cannot connect to ${name}: ${message}${advice}`)
  }
  // An ACL may refuse `INFO`.
  const objection = objectionTo(await commands.info().catch(() => ''))
  if (objection) throw (close(), new GameError('UNAVAILABLE', `${name} cannot keep rooms: ${objection}`))
  // When Redis is back for one, the other need not wait for its own next try.
  commands.on('ready', () => listener.status === 'reconnecting' && listener.connect().catch(() => {}))
  // Closing may cut a command short, which is no fault.
  return { commands, listener, report: (reason) => isClosed || report(`Redis failed: ${reason}`), close }
}

/** Rejects with the reason, which ioredis gives only as an event. The listener stays: later errors mean a retry. */
function open(redis: Redis): Promise<void> {
  return new Promise((resolve, reject) => {
    redis.on('error', reject)
    redis.connect().then(resolve, reject)
  })
}

/**
 * Drops a connection whose commands get no answer, which fails them. It counts ticks, where ioredis's `socketTimeout`
 * counts time: a server too busy to read Redis's replies must not conclude that Redis is down.
 */
function hangUpOnSilence(redis: Redis): NodeJS.Timeout {
  let [bytesRead, silentWatches] = [0, 0]
  return setInterval(() => {
    const isSilent = redis.commandQueue.length > 0 && redis.stream.bytesRead === bytesRead
    bytesRead = redis.stream?.bytesRead
    silentWatches = isSilent ? silentWatches + 1 : 0
    if (silentWatches >= MAX_SILENT_WATCHES) redis.stream.destroy(new Error('it does not answer'))
  }, WATCH_MS).unref()
}
