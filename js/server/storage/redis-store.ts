import { GameError } from '../../core/error'
import type { StoredResult } from '../rooms/ended-game'
import type { Beat, BeatRequest } from '../time/beat'
import type { RedisConnections } from './redis'
import { LOBBY, ROOM, SCRIPTS } from './redis-scripts'
import type { Tail } from './room-log'
import type { Creation, Listing } from './rooms'

type Script = keyof typeof SCRIPTS
type BeatReply = [
  now: number,
  beats: string[],
  alarms: string[],
  next: string,
  results: string[][],
  backlog: string,
  refusal: string,
]

/** One write to a room. */
export interface Appendix extends Tail {
  /** The revision that the room must still be at. */
  expected: number
  /** Whether the lines replace those before. */
  isCheckpoint: boolean
  lifetimeMs: number
  /** When the game is due to end by itself. It is empty where there neither is nor was an alarm. */
  alarm: number | 'off' | ''
  results: StoredResult[]
  /** What to tell the servers that follow the room. */
  news: string
}

/** Holds each room as a log: a checkpoint, then the entries since. Each operation is one script, so it is atomic. */
export class RedisStore {
  constructor(private readonly redis: RedisConnections) {
    for (const [name, lua] of Object.entries(SCRIPTS)) redis.commands.defineCommand(name, { lua })
  }

  async create(id: string, checkpoint: string, lifetimeMs: number, limit: number, listing?: Listing) {
    const keys = listing ? [ROOM + id, LOBBY + listing.lobby] : [ROOM + id]
    const reply = await this.run<string>('createRoom', keys, lifetimeMs, checkpoint, limit, listing?.seeker ?? '')
    return (reply.startsWith(ROOM) ? { partner: reply.slice(ROOM.length) } : reply) as Creation
  }

  /** What follows a revision, or the whole log if that is gone. Null when there is no such room. */
  async read(id: string, after: number): Promise<Tail | null> {
    const [revision, ...lines] = await this.run<string[]>('readRoom', [ROOM + id], after)
    return revision === undefined ? null : { revision: Number(revision), lines }
  }

  /** Compare-and-swap: false if the room has moved on. */
  async append(id: string, appendix: Appendix): Promise<boolean> {
    const { lifetimeMs, expected, revision, isCheckpoint, alarm, news, lines } = appendix
    const named = [lifetimeMs, expected, revision, String(isCheckpoint), alarm, news, lines.length]
    const results = appendix.results.flatMap((result) => [result.id, result.json])
    return (await this.run('appendToRoom', [ROOM + id], ...named, ...lines, ...results)) === 1
  }

  revisions(ids: string[]): Promise<number[]> {
    return this.run(
      'roomRevisions',
      ids.map((id) => ROOM + id),
    )
  }

  async beat({ server, capacity, delivering }: BeatRequest): Promise<Beat> {
    const reply = await this.run<BeatReply>('beat', [], server, capacity, ...delivering)
    const [now, beats, alarms, nextAlarm, results, backlog, refusal] = reply
    if (refusal) this.redis.report(`it refuses to publish: ${refusal}`)
    const servers = new Map<string, number>()
    for (let index = 0; index < beats.length; index += 2) servers.set(beats[index]!, Number(beats[index + 1]))
    return {
      now,
      servers,
      alarms: alarms.map((key) => key.slice(ROOM.length)),
      nextAlarm: Number(nextAlarm),
      backlogBytes: Number(backlog),
      results: results.map(([id, json]) => ({ id: id!, json: json! })),
    }
  }

  postponeResult(id: string, until: number): Promise<void> {
    return this.run('postponeResult', [], id, until)
  }

  forgetResult(id: string): Promise<void> {
    return this.run('forgetResult', [], id)
  }

  private async run<T>(script: Script, keys: string[], ...args: (string | number)[]): Promise<T> {
    const { commands, report } = this.redis
    const scripts = commands as unknown as Record<Script, (...args: (string | number)[]) => Promise<T>>
    try {
      return await scripts[script](keys.length, ...keys, ...args)
    } catch (cause) {
      // The operator hears the reason. Clients do not.
      const { name, message } = cause as Error
      report(name === 'ReplyError' ? message.replace(/ script: .*/, '') : 'the connection is down')
      throw new GameError('UNAVAILABLE', 'the server cannot reach its store of rooms')
    }
  }
}
