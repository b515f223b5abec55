import { GameError } from '../../core/error'
import type { Update } from '../../protocol/messages'
import { roomNotFound } from '../../protocol/requests'
import type { Presence } from '../connections/presence'
import type { SocketServer } from '../connections/socket'
import type { Limits } from '../limits'
import { Queues } from '../queues'
import type { HostedRoom } from '../rooms/hosted-room'
import { type Circumstances, Transaction } from '../rooms/transaction'
import type { Beat, BeatRequest } from '../time/beat'
import type { RedisConnections } from './redis'
import { RedisStore } from './redis-store'
import { checkpointOf, LoggedRoom } from './room-log'
import { announce, type Creation, lifetimeOf, type Listing, type Rooms } from './rooms'
import { Subscription } from './subscription'

/** Each lost race means that another server's write went through, so this many in a row is rare. */
const MAX_ATTEMPTS = 12

/** What a write tells the other servers of its room, after the writer's name. A checkpoint is left to be read. */
interface News {
  updates: Update[]
  lines?: string[]
}

/** Rooms that servers share. Redis has the truth; the games here are a cache of it, by revision. */
export class SharedRooms implements Rooms {
  private readonly cache = new Map<string, LoggedRoom>()
  private readonly queues = new Queues()
  private readonly store: RedisStore
  readonly subscription: Subscription
  private hasReconnected = false

  constructor(
    private readonly redis: RedisConnections,
    private readonly limits: Limits,
    private readonly io: SocketServer,
    private readonly presence: Presence,
  ) {
    this.store = new RedisStore(redis)
    this.subscription = new Subscription(redis, presence.server, {
      news: (id, text) => this.hear(id, text).catch(() => redis.report('a broadcast cannot be read')),
      restored: () => this.haveAllRejoin(),
    })
    // Redis may have lost writes: the same revision might now mean another game.
    redis.commands.on('ready', () => {
      this.hasReconnected = true
      for (const logged of this.cache.values()) logged.inDoubt = true
    })
  }

  create(id: string, room: HostedRoom, listing?: Listing): Promise<Creation> {
    const [checkpoint, lifetimeMs] = [checkpointOf(room), lifetimeOf(room, this.limits)]
    room.dispose()
    return this.store.create(id, checkpoint, lifetimeMs, this.limits.rooms, listing)
  }

  /** It first trusts the cache, which the write then proves right. A task that writes nothing needs a read. */
  transact<T>(id: string, circumstances: Circumstances, task: (transaction: Transaction) => T): Promise<T> {
    return this.queues.run(id, async () => {
      for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        const cached = attempt === 0 ? this.peek(id) : undefined
        const logged = cached ?? (await this.load(id))
        const transaction = new Transaction(id, logged.room, logged.revision, circumstances)
        // Until Redis confirms them, the cached room holds entries that the log may not.
        logged.inDoubt = true
        const result = task(transaction)
        const hasWritten = transaction.entries.length > 0
        if (hasWritten && !(await this.append(logged, transaction))) continue
        logged.inDoubt = false
        logged.revision = transaction.revision
        if (cached && !hasWritten) continue
        announce(this.io, transaction)
        return result
      }
      throw new GameError('UNAVAILABLE', 'the room is too busy')
    })
  }

  follow(id: string): Promise<void> {
    return this.subscription.follow(id)
  }

  peek(id: string): LoggedRoom | undefined {
    const logged = this.cache.get(id)
    return logged?.inDoubt || logged?.isBehind ? undefined : logged
  }

  revisions(ids: string[]): Promise<number[]> {
    return this.store.revisions(ids)
  }

  tidy(isAttended: (id: string) => boolean): void {
    for (const id of this.cache.keys()) if (!isAttended(id) && !this.queues.isBusy(id)) this.evict(id)
    this.subscription.keepOnly(isAttended)
  }

  async beat(request: BeatRequest): Promise<Beat> {
    const beat = await this.store.beat(request)
    this.subscription.expectEcho()
    if (this.hasReconnected) this.haveAllRejoin()
    this.hasReconnected = false
    return beat
  }

  postponeResult(id: string, until: number): Promise<void> {
    return this.store.postponeResult(id, until)
  }

  forgetResult(id: string): Promise<void> {
    return this.store.forgetResult(id)
  }

  isAvailable(): boolean {
    return this.redis.commands.status === 'ready' && this.subscription.isWorking()
  }

  private async load(id: string): Promise<LoggedRoom> {
    if (this.cache.get(id)?.inDoubt) this.evict(id)
    const logged = this.cache.get(id) ?? new LoggedRoom()
    const tail = await this.store.read(id, logged.revision)
    if (!tail) throw (this.evict(id), roomNotFound())
    this.cache.set(id, logged)
    logged.catchUp(tail)
    return logged
  }

  private append(logged: LoggedRoom, { id, room, entries, updates, results, revision, hadAlarm }: Transaction) {
    const { lines, isCheckpoint } = logged.record(entries)
    const news: News = { updates, lines: isCheckpoint ? undefined : lines }
    return this.store.append(id, {
      expected: logged.revision,
      revision,
      lines,
      isCheckpoint,
      lifetimeMs: lifetimeOf(room, this.limits),
      alarm: room.alarm() ?? (hadAlarm ? 'off' : ''),
      results,
      news: this.presence.server + JSON.stringify(news),
    })
  }

  /** Passes another server's updates on, and keeps the cache in step so that the next move here needs no read. */
  private async hear(id: string, text: string): Promise<void> {
    const { server } = this.presence
    if (text.startsWith(server)) return
    const { updates, lines } = JSON.parse(text.slice(server.length)) as News
    announce(this.io, { id, updates })
    await this.queues.run(id, () => {
      const [logged, { revision }] = [this.peek(id), updates.at(-1)!]
      if (!logged || logged.revision >= revision) return
      if (lines && logged.revision + lines.length === revision) logged.catchUp({ revision, lines })
      else logged.isBehind = true
    })
  }

  private haveAllRejoin(): void {
    for (const room of this.presence.attendedRooms()) this.io.to(room).emit('check', { room })
  }

  private evict(id: string): void {
    this.cache.get(id)?.room?.dispose()
    this.cache.delete(id)
  }
}
