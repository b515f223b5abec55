import type { Beat, BeatRequest } from '../clock/beat'
import { RedisBus } from './redis-bus'
import type { RedisConnections } from './redis-connections'
import { LOBBY, PREFIX, ROOM, SCRIPTS } from './redis-scripts'
import {
  type Append,
  type Creation,
  type Filing,
  type Store,
  type StoreListener,
  type Tail,
  unreachable,
  type Write,
} from './store'

/** Each that fails has let another server's room in, or struck off one that had expired. */
const MAX_EVICTIONS = 50

type Argument = string | number
type BeatReply = [
  now: number,
  beats: string[],
  alarms: string[],
  next: string,
  results: string[][],
  backlog: string,
  refusal: string,
]

const idOf = (key: string) => key.slice(ROOM.length)

const keysOf = (id: string, seeker: Filing['seeker']) => (seeker ? [ROOM + id, LOBBY + seeker.lobby] : [ROOM + id])

function argumentsOf({ lifetimeMs, alarm, givesWayMs, listing }: Filing, before?: Filing): Argument[] {
  const off = (was: unknown) => (was === undefined ? '' : 'off')
  const shown = listing ? [listing.game, listing.summary, listing.lifetimeMs] : [off(before?.listing), '', '']
  return [lifetimeMs, alarm ?? off(before?.alarm), givesWayMs ?? off(before?.givesWayMs), ...shown]
}

/** Rooms that servers share. Each change is one script, so it is atomic. */
export class RedisStore implements Store {
  readonly bus: RedisBus

  private constructor(
    private readonly redis: RedisConnections,
    server: string,
    listener: StoreListener,
  ) {
    for (const [name, { lua }] of Object.entries(SCRIPTS)) redis.commands.defineCommand(name, { lua })
    this.bus = new RedisBus(redis, server, listener)
    redis.commands.on('ready', () => listener.reopened())
  }

  static async open(redis: RedisConnections, server: string, listener: StoreListener): Promise<RedisStore> {
    const store = new RedisStore(redis, server, listener)
    await store.bus.start()
    return store
  }

  async create(id: string, { lines, filing }: Write, limit: number): Promise<Creation> {
    const { seeker } = filing
    const keys = keysOf(id, seeker)
    const args = [...argumentsOf(filing), lines[0]!, limit, seeker?.name ?? '']
    for (let evictions = 0; evictions < MAX_EVICTIONS; evictions++) {
      const [outcome, other] = await this.run<[string, string?]>('createRoom', keys, args)
      if (!other) return outcome as Creation
      if (outcome === 'partner') return { partner: idOf(other) }
      // A script may touch only the keys that it is given.
      await this.run('evictRoom', [other], [])
    }
    return 'full'
  }

  async read(id: string, after: number): Promise<Tail | null> {
    const [revision, ...lines] = await this.run<string[]>('readRoom', [ROOM + id], [after])
    return revision === undefined ? null : { revision: Number(revision), lines }
  }

  async append(id: string, append: Append): Promise<boolean> {
    const { filing, before, expected, revision, isCheckpoint, lines } = append
    const args = argumentsOf(filing, before)
    const leaver = filing.seeker ? undefined : before.seeker
    args.push(expected, revision, String(isCheckpoint), append.news, leaver?.name ?? '', lines.length, ...lines)
    for (const result of append.results) args.push(result.id, result.json)
    return (await this.run('appendToRoom', keysOf(id, leaver), args)) === 1
  }

  revisions(ids: string[]): Promise<number[]> {
    const keys = ids.map((id) => ROOM + id)
    return this.run('roomRevisions', keys, [])
  }

  list(game: string | undefined, after: string, count: number): Promise<string[]> {
    return this.run('listRooms', [], [game ?? '', ROOM + after, count])
  }

  async beat({ server, restedMs, capacity, delivering }: BeatRequest): Promise<Beat> {
    const reply = await this.run<BeatReply>('beat', [], [server, restedMs, capacity, ...delivering])
    const [now, beats, alarms, nextAlarm, results, backlog, refusal] = reply
    if (refusal) this.redis.report(`it refuses to publish: ${refusal}`)
    this.bus.expectEcho(refusal !== '')
    const servers = new Map<string, number>()
    for (let index = 0; index < beats.length; index += 2) servers.set(beats[index]!, Number(beats[index + 1]))
    return {
      now,
      servers,
      isExclusive: false,
      alarms: alarms.map(idOf),
      nextAlarm: Number(nextAlarm),
      backlogBytes: Number(backlog),
      results: results.map(([id, json]) => ({ id: id!, json: json! })),
    }
  }

  /** One command, and a write, so that it also finds a Redis that is full or has become a replica. */
  async poll(wantsResults: boolean): Promise<boolean> {
    const keys = (wantsResults ? ['alarms', 'deliveries'] : ['alarms']).map((name) => PREFIX + name)
    return (await this.answer(this.redis.commands.zunionstore(`${PREFIX}due`, keys.length, ...keys))) > 0
  }

  async postponeResult(id: string, until: number): Promise<void> {
    await this.answer(this.redis.commands.zadd(`${PREFIX}deliveries`, 'XX', until, id))
  }

  forgetResult(id: string): Promise<void> {
    return this.run('forgetResult', [], [id])
  }

  isAvailable(): boolean {
    return this.redis.commands.status === 'ready' && this.bus.isWorking()
  }

  async close(): Promise<void> {
    this.redis.close()
  }

  private run<T>(name: keyof typeof SCRIPTS, own: string[], args: Argument[]): Promise<T> {
    const scripts = this.redis.commands as unknown as Record<typeof name, (...args: Argument[]) => Promise<T>>
    const { keys } = SCRIPTS[name]
    return this.answer(scripts[name](keys.length + own.length, ...keys, ...own, ...args))
  }

  private answer<T>(reply: Promise<T>): Promise<T> {
    return reply.catch(({ name, message }: Error) => {
      this.redis.report(name === 'ReplyError' ? message.replace(/ script: .*/, '') : 'the connection is down')
      throw unreachable()
    })
  }
}
