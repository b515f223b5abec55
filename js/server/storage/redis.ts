import type { Redis, RedisOptions } from 'ioredis'
import type { ServerOptions } from 'socket.io'
import { GameError } from '../../checks/error'
import { IOREDIS, loadPeer } from '../../protocol/peer'
import type { Settings } from '../options'
import { RedisStore } from './redis-store'

const WATCH_MS = 500
const MAX_SILENT_WATCHES = 4

// A command fails at once while Redis is away, and none is sent a second time.
const FAIL_FAST: RedisOptions = {
  lazyConnect: true,
  enableOfflineQueue: false,
  autoResendUnfulfilledCommands: false,
  maxRetriesPerRequest: 0,
  connectTimeout: 2000,
  disconnectTimeout: 100,
  retryStrategy: (attempt) => Math.min(50 * attempt, 500),
}

export interface SharedBackend {
  store: RedisStore
  adapter: ServerOptions['adapter']
  /** Calls back whenever Redis returns. It may have lost writes, and broadcasts were lost meanwhile. */
  onReconnect(listener: () => void): void
  close(): void
}

/** Opens the two connections that a server needs: one for commands, one that listens for broadcasts. */
export async function connectRedis(url: string, { limits, onError }: Settings): Promise<SharedBackend> {
  const { Redis: ioredis } = await loadPeer(import('ioredis'), IOREDIS, 'redisUrl')
  const adapter = { name: '@socket.io/redis-adapter', since: '8', isRecent: () => true }
  const { createAdapter } = await loadPeer(import('@socket.io/redis-adapter'), adapter, 'redisUrl')
  const commands = new ioredis(url, { ...FAIL_FAST, enableAutoPipelining: true })
  const listener = new ioredis(url, FAIL_FAST)
  const watches = [commands, listener].map(hangUpOnSilence)
  let isClosed = false
  const close = () => {
    isClosed = true
    watches.forEach(clearInterval)
    commands.disconnect()
    listener.disconnect()
  }
  try {
    await Promise.all([open(commands), open(listener)])
  } catch (error) {
    close()
    throw new GameError('UNAVAILABLE', `cannot connect to Redis at ${new URL(url).host}: ${(error as Error).message}`)
  }
  ignoreFailures(commands, ['publish'])
  ignoreFailures(listener, ['subscribe', 'psubscribe', 'unsubscribe', 'punsubscribe'])

  return {
    // Closing may cut a sweep short, which is no fault.
    store: new RedisStore(commands, limits, (error) => isClosed || onError(error)),
    adapter: createAdapter(commands, listener, { key: 'gridplay' }),
    onReconnect: (callback) => commands.on('ready', callback),
    close,
  }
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

/** The adapter drops these commands' promises, so an outage would end the process with an unhandled rejection. */
function ignoreFailures(redis: Redis, commands: (keyof Redis)[]): void {
  for (const name of commands) {
    const send = redis[name] as (...args: unknown[]) => Promise<unknown>
    Object.assign(redis, { [name]: (...args: unknown[]) => send.apply(redis, args).catch(() => {}) })
  }
}
