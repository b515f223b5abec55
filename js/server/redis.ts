import type { Redis, RedisOptions } from 'ioredis'
import type { ServerOptions } from 'socket.io'
import { GameError } from '../error'
import { peer } from '../protocol/peer'
import type { Settings } from './options'
import { RedisStore } from './redis-store'

// A command fails at once while Redis is away, and within two seconds when it hangs. None is sent a second time.
const FAIL_FAST: RedisOptions = {
  lazyConnect: true,
  enableOfflineQueue: false,
  autoResendUnfulfilledCommands: false,
  maxRetriesPerRequest: 0,
  connectTimeout: 2000,
  socketTimeout: 2000,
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
  const [{ default: ioredis }, { createAdapter }] = await peer(
    Promise.all([import('ioredis'), import('@socket.io/redis-adapter')]),
    'redisUrl',
    'ioredis @socket.io/redis-adapter',
  )
  const commands = new ioredis(url, FAIL_FAST)
  const listener = new ioredis(url, FAIL_FAST)
  const close = () => [commands, listener].forEach((redis) => redis.disconnect())
  try {
    await Promise.all([open(commands), open(listener)])
  } catch (error) {
    close()
    throw new GameError('UNAVAILABLE', `cannot connect to Redis at ${new URL(url).host}: ${(error as Error).message}`)
  }
  ignoreFailures(commands, ['publish'])
  ignoreFailures(listener, ['subscribe', 'psubscribe', 'unsubscribe', 'punsubscribe'])

  return {
    store: new RedisStore(commands, limits, onError),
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

/** The adapter drops these commands' promises, so an outage would end the process with an unhandled rejection. */
function ignoreFailures(redis: Redis, commands: (keyof Redis)[]): void {
  for (const name of commands) {
    const send = redis[name] as (...args: unknown[]) => Promise<unknown>
    Object.assign(redis, { [name]: (...args: unknown[]) => send.apply(redis, args).catch(() => {}) })
  }
}
