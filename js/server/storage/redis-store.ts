import type { Redis } from 'ioredis'
import { GameError } from '../../checks/error'
import { Allowance } from '../connections/allowance'
import type { Limits } from '../limits'
import type { Tail } from './room-log'

/** How long a server that has gone silent still counts as alive. */
const LEASE_MS = 5000

// A room is a list: its revision, then the lines of its log. The two sorted sets score each name with its expiry.
const roomKey = (room: string) => `gridplay:room:${room}`
const ROOMS_KEY = 'gridplay:rooms'
const SERVERS_KEY = 'gridplay:servers'

// Redis's clock is the only one used, so servers need not agree on the time.
const NOW = `
  local time = redis.call('TIME')
  local now = time[1] * 1000 + math.floor(time[2] / 1000)`

const KEEP_ALIVE = `
  redis.call('PEXPIRE', KEYS[1], ARGV[1])
  redis.call('ZADD', KEYS[2], now + ARGV[1], KEYS[1])`

const SCRIPTS = {
  createRoom: `${NOW}
    redis.call('ZREMRANGEBYSCORE', KEYS[2], 0, now)
    if redis.call('ZCARD', KEYS[2]) >= tonumber(ARGV[3]) then return 0 end
    redis.call('RPUSH', KEYS[1], 1, ARGV[2])
    ${KEEP_ALIVE}
    return 1`,
  readRoom: `
    local revision = redis.call('LINDEX', KEYS[1], 0)
    if not revision then return {} end
    local missed = revision - ARGV[1]
    if missed == 0 then return { revision } end
    if missed < 0 or missed >= redis.call('LLEN', KEYS[1]) then return redis.call('LRANGE', KEYS[1], 0, -1) end
    return { revision, unpack(redis.call('LRANGE', KEYS[1], -missed, -1)) }`,
  appendToRoom: `${NOW}
    if redis.call('LINDEX', KEYS[1], 0) ~= ARGV[2] then return 0 end
    redis.call('RPUSH', KEYS[1], unpack(ARGV, 5))
    if ARGV[4] == 'true' then redis.call('LTRIM', KEYS[1], -2, -1) end
    redis.call('LSET', KEYS[1], 0, ARGV[3])
    ${KEEP_ALIVE}
    return 1`,
  roomRevisions: `
    local revisions = {}
    for index, key in ipairs(KEYS) do revisions[index] = tonumber(redis.call('LINDEX', key, 0) or 0) end
    return revisions`,
  renewLease: `${NOW}
    redis.call('ZREMRANGEBYSCORE', KEYS[1], 0, now)
    redis.call('ZADD', KEYS[1], now + ARGV[2], ARGV[1])
    return redis.call('ZRANGE', KEYS[1], 0, -1)`,
}

type Script = keyof typeof SCRIPTS

/** Holds each room as a log: a checkpoint, then the entries since. Each operation is one script, so it is atomic. */
export class RedisStore {
  private readonly reports = new Allowance(1 / 60, 1)

  constructor(
    private readonly redis: Redis,
    private readonly limits: Limits,
    private readonly onError: (error: unknown) => void,
  ) {
    for (const [name, lua] of Object.entries(SCRIPTS)) redis.defineCommand(name, { lua })
  }

  async create(room: string, checkpoint: string): Promise<boolean> {
    const { idleMs, rooms } = this.limits
    return (await this.run('createRoom', [roomKey(room), ROOMS_KEY], idleMs, checkpoint, rooms)) === 1
  }

  /** What follows a revision, or the whole log if that is gone. Null when there is no such room. */
  async read(room: string, after: number): Promise<Tail | null> {
    const [revision, ...lines] = await this.run<string[]>('readRoom', [roomKey(room)], after)
    return revision === undefined ? null : { revision: Number(revision), lines }
  }

  /** Compare-and-swap: writes only if the room is still at `expected`. A checkpoint replaces the lines before it. */
  async append(room: string, expected: number, tail: Tail & { isCheckpoint: boolean }): Promise<boolean> {
    const args = [this.limits.idleMs, expected, tail.revision, String(tail.isCheckpoint), ...tail.lines]
    return (await this.run('appendToRoom', [roomKey(room), ROOMS_KEY], ...args)) === 1
  }

  revisions(rooms: string[]): Promise<number[]> {
    return this.run('roomRevisions', rooms.map(roomKey))
  }

  heartbeat(server: string): Promise<string[]> {
    return this.run('renewLease', [SERVERS_KEY], server, LEASE_MS)
  }

  isAvailable(): boolean {
    return this.redis.status === 'ready'
  }

  private async run<T>(script: Script, keys: string[], ...args: (string | number)[]): Promise<T> {
    const scripts = this.redis as unknown as Record<Script, (...args: (string | number)[]) => Promise<T>>
    try {
      return await scripts[script](keys.length, ...keys, ...args)
    } catch (cause) {
      // The operator hears the reason, once a minute. Clients do not.
      const reason = this.isAvailable() ? (cause as Error).message : 'the connection is down'
      if (this.reports.take()) this.onError(new GameError('UNAVAILABLE', `Redis failed: ${reason}`))
      throw new GameError('UNAVAILABLE', 'the server cannot reach its store of rooms')
    }
  }
}
