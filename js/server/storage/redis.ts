import { isIP } from 'node:net'
import type { Redis, RedisOptions } from 'ioredis'
import { GameError } from '../../core/error'
import { IOREDIS, loadPeer } from '../../protocol/peer'
import type { Settings } from '../options'

const WATCH_MS = 500
const MAX_SILENT_WATCHES = 4
const REPORT_EVERY_MS = 60_000

// A command fails at once while Redis is away, and none is sent a second time.
const FAIL_FAST: RedisOptions = {
  lazyConnect: true,
  enableOfflineQueue: false,
  autoResendUnfulfilledCommands: false,
  maxRetriesPerRequest: 0,
  connectTimeout: 2000,
  disconnectTimeout: 100,
  retryStrategy: (attempt) => Math.min(50 * attempt, 500),
  // After a failover the connection is still to the old primary, and only a new one finds its successor.
  reconnectOnError: ({ message }) => message.includes('READONLY'),
}

export interface RedisConnections {
  readonly commands: Redis
  readonly listener: Redis
  /** Tells the operator why something failed, at most once a minute for each reason. */
  report(reason: string): void
  close(): void
}

/** Opens the two connections that a server needs: one for commands, one that listens for broadcasts. */
export async function connectRedis(url: string, { onError }: Settings): Promise<RedisConnections> {
  const { Redis: ioredis } = await loadPeer(import('ioredis'), IOREDIS, 'redisUrl')
  const { protocol, host, hostname } = new URL(url)
  // Node sends no server name unless it is given one, and a hosted Redis is often picked by that name.
  const isNamed = protocol === 'rediss:' && !isIP(hostname.replace(/^\[|\]$/g, ''))
  const options = isNamed ? { ...FAIL_FAST, tls: { servername: hostname } } : FAIL_FAST
  const commands = new ioredis(url, { ...options, enableAutoPipelining: true })
  const listener = new ioredis(url, { ...options, autoResubscribe: false })
  const watches = [commands, listener].map(hangUpOnSilence)
  const reported = new Set<string>()
  let isClosed = false

  function report(reason: string): void {
    // Closing may cut a command short, which is no fault.
    if (isClosed || reported.has(reason)) return
    reported.add(reason)
    setTimeout(() => reported.delete(reason), REPORT_EVERY_MS).unref()
    onError(new GameError('UNAVAILABLE', `Redis failed: ${reason}`))
  }

  function close(): void {
    isClosed = true
    watches.forEach(clearInterval)
    commands.disconnect()
    listener.disconnect()
  }

  try {
    await Promise.all([open(commands), open(listener)])
  } catch (error) {
    close()
    throw new GameError('UNAVAILABLE', `cannot connect to Redis at ${host}: ${(error as Error).message}`)
  }
  // When Redis is back for one, the other need not wait for its own next try.
  commands.on('ready', () => listener.status === 'reconnecting' && listener.connect().catch(() => {}))
  return { commands, listener, report, close }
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
