import type { Server as HttpServer } from 'node:http'
import type { Server as HttpsServer } from 'node:https'
import { Server as NetServer } from 'node:net'
import { resolve } from 'node:path'
import { callback, type Check, fieldsOf, invalid, record } from '../core/arguments'
import { GameError } from '../core/error'
import { between } from '../protocol/requests'
import type { IdentifyRequest, Identity } from './identity'
import { DEFAULT_LIMITS, type Limits } from './limits'
import type { EndedGame } from './games/ended-game'

export const DEFAULT_DATA_DIR = '.gridplay'

/** How to run a server. */
export interface ServerOptions {
  /** Default: 0, which picks a free port. */
  port?: number
  /** Default: `'127.0.0.1'`, which other machines cannot reach. */
  host?: string
  /** A server of your own to share, in place of `port` and `host`. */
  httpServer?: HttpServer | HttpsServer
  /**
   * The folder that keeps the rooms, or `null` for memory alone. Default: `'.gridplay'` wherever clients can find the
   * server again, which is with an `httpServer` or a `port` but 0, and no Redis.
   */
  dataDir?: string | null
  /** A `redis://` or `rediss://` URL. All servers with the same one share their rooms. */
  redisUrl?: string
  /** ioredis's own options, for TLS and Sentinel. */
  redisOptions?: object
  /** The origins of the pages that may connect, or `['*']`. Default: the server's own host, and loopback. */
  origins?: readonly string[]
  /** How many proxies in front append to `X-Forwarded-For`. The limits per address need it. Default: 0. */
  trustedProxies?: number
  /** What to allow, where the default does not suit. */
  limits?: Partial<Limits>
  /** Hears of faults that are no client's mistake, such as an outage of Redis. Default: `console.error`. */
  onError?: (error: unknown) => void
  /** Says who is connecting, at each connection. `null` refuses it. Default: anyone may play, with no name. */
  identify?: (request: IdentifyRequest) => Identity | null | Promise<Identity | null>
  /** Hears of each game that ends, at least once: it is called again until it returns, or its promise fulfils. */
  onGameEnd?: (game: EndedGame) => unknown
}

/** The options, checked and with defaults filled in. */
export interface Settings extends Required<Pick<ServerOptions, 'port' | 'host' | 'trustedProxies' | 'onError'>> {
  httpServer?: HttpServer
  /** An absolute path. */
  dataDir?: string
  redis?: { url?: string; options?: object }
  origins?: string[]
  limits: Limits
  identify?: ServerOptions['identify']
  onGameEnd?: ServerOptions['onGameEnd']
}

function satisfying<T>(allowed: string, isAllowed: (value: unknown) => boolean): Check<T> {
  return (name, value) => {
    if (isAllowed(value)) return value as T
    throw invalid(name, allowed, value)
  }
}

const urlOf = (value: unknown) => (typeof value === 'string' && URL.canParse(value) ? new URL(value) : undefined)

// The message leaves the value out, as it may hold a password.
const redisUrl: Check<string> = (name, value) => {
  if (/^rediss?:$/.test(urlOf(value)?.protocol ?? '')) return value as string
  throw new GameError('INVALID_ARGUMENT', `${name} must be a URL such as redis://127.0.0.1:6379`)
}

const dataDir = satisfying<string | null>(
  'the path of a folder, or null',
  (value) => value === null || (typeof value === 'string' && value.trim() !== '' && !value.includes('\0')),
)

const redisOptions: Check<object> = (name, value) => {
  if (!fieldsOf(name, value).keyPrefix) return value as object
  throw new GameError('INVALID_ARGUMENT', `${name} takes no keyPrefix. For rooms apart from others, give another db`)
}

const origins: Check<string[]> = (name, value) => {
  if (!Array.isArray(value)) throw invalid(name, 'an array of origins', value)
  return Array.from(value, (origin: unknown) => {
    if (origin === '*' || origin === 'null' || origin === 'file://') return origin
    const url = urlOf(origin)
    if (url?.host && url.pathname.length <= 1) return `${url.protocol}//${url.host}`
    throw invalid(`each of ${name}`, 'an origin such as "https://example.com", or "*"', origin)
  })
}

// 2⁴⁰ ms is 34 years, and still exact in the text that Redis's Lua makes of a number.
const limit = between(1, 2 ** 40)
const limits = Object.fromEntries(Object.keys(DEFAULT_LIMITS).map((name) => [name, limit]))

const serverOptions = record({
  port: between(0, 65535),
  host: satisfying<string>('a host name or an address', (value) => typeof value === 'string' && value !== ''),
  httpServer: satisfying<HttpServer>('an HTTP server of Node, not an app', (value) => value instanceof NetServer),
  dataDir,
  redisUrl,
  redisOptions,
  origins,
  trustedProxies: between(0, 16),
  limits: record(limits as Record<keyof Limits, Check<number>>),
  onError: callback<NonNullable<Settings['onError']>>,
  identify: callback<NonNullable<Settings['identify']>>,
  onGameEnd: callback<NonNullable<Settings['onGameEnd']>>,
})

export function settingsOf(options: unknown): Settings {
  const { dataDir: folder, redisUrl: url, redisOptions: ioredis, ...given } = serverOptions('options', options)
  const redis = (url ?? ioredis) ? { url, options: ioredis } : undefined
  if (given.httpServer && (given.port !== undefined || given.host !== undefined)) {
    throw new GameError('INVALID_ARGUMENT', 'port and host cannot be given with httpServer, which listens by itself')
  }
  if (redis && folder)
    throw new GameError('INVALID_ARGUMENT', 'dataDir cannot be given with Redis, which keeps the rooms')
  const kept = folder === undefined && !redis && (given.httpServer || given.port) ? DEFAULT_DATA_DIR : folder
  const store = { redis, dataDir: kept ? resolve(kept) : undefined }
  const defaults = { port: 0, host: '127.0.0.1', trustedProxies: 0, onError: console.error }
  return { ...defaults, ...given, ...store, limits: { ...DEFAULT_LIMITS, ...given.limits } }
}
