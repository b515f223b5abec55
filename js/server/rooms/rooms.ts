import { GameError } from '../../core/error'
import type { Update } from '../../protocol/messages'
import { roomNotFound } from '../../protocol/requests'
import type { Heartbeat } from '../clock/heartbeat'
import type { HostedRoom } from '../games/hosted-room'
import { Transaction } from '../games/transaction'
import type { Settings } from '../options'
import type { Append, Creation, Filing, Store } from '../store/store'
import type { Audience } from './audience'
import { filingOf } from './filing'
import { Queues } from './queues'
import { checkpointOf, LoggedRoom } from './room-log'

/** Each lost race means that another server's write went through, so this many in a row is rare. */
const MAX_ATTEMPTS = 12

/** What a write tells the other servers of its room, after the writer's name. A checkpoint is left to be read. */
interface News {
  updates: Update[]
  lines?: string[]
}

export interface RoomsOwner {
  readonly settings: Settings
  readonly store: Store
  readonly heartbeat: Heartbeat
  readonly audience: Audience
  readonly presence: { readonly server: string }
  /** What it changed, if anything, is stored and announced. */
  transacted(transaction: Transaction): void
}

/** The one way to a room. The store has the truth; the games here are a cache of it, by revision. */
export class Rooms {
  private readonly cache = new Map<string, LoggedRoom>()
  private readonly queues = new Queues()

  constructor(private readonly owner: RoomsOwner) {}

  /** Takes a room over, at revision 1. */
  create(id: string, room: HostedRoom): Promise<Creation> {
    const { store, settings, heartbeat } = this.owner
    const filing = filingOf(id, room, heartbeat.now(), settings.limits)
    const write = { revision: 1, lines: [checkpointOf(room)], isCheckpoint: true, filing, results: [] }
    room.dispose()
    return store.create(id, write, settings.limits.rooms)
  }

  /**
   * Runs a task on the room as it is now, perhaps more than once. What it applied is stored, in one step with the room's
   * filing and results, and only then announced. That holds also for what it did before a `GameError`, such as a flag's
   * fall.
   */
  async transact<T>(id: string, task: (transaction: Transaction) => T): Promise<T> {
    const { heartbeat, settings, store } = this.owner
    const wait = this.queues.enter(id)
    try {
      if (wait) await wait
      for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        if (heartbeat.isStale()) await heartbeat.beat()
        // It first trusts the cache, which the write then proves right.
        const cached = attempt === 0 ? this.peek(id) : undefined
        const logged = cached ?? (await this.load(id))
        const { room, revision } = logged
        const transaction = new Transaction(id, room, revision, heartbeat.now(), settings.onGameEnd !== undefined)
        const before = filingOf(id, room, transaction.now, settings.limits)
        // Until the store confirms them, the cached room holds entries that the log may not.
        logged.inDoubt = true
        const outcome = attempted(task, transaction)
        const hasWritten = transaction.entries.length > 0
        if (hasWritten && !(await store.append(id, this.appendOf(logged, transaction, before)))) continue
        logged.inDoubt = false
        logged.revision = transaction.revision
        if (cached && !hasWritten && (await store.revisions([id]))[0] !== revision) continue
        this.announce(transaction)
        if ('failure' in outcome) throw outcome.failure
        return outcome.result
      }
      throw new GameError('UNAVAILABLE', 'the room is too busy')
    } finally {
      this.queues.leave(id)
    }
  }

  /** The room as this server last saw it. */
  peek(id: string): LoggedRoom | undefined {
    const logged = this.cache.get(id)
    return logged?.inDoubt || logged?.isBehind ? undefined : logged
  }

  /** Frees the games that nobody here attends. */
  tidy(isAttended: (id: string) => boolean): void {
    for (const id of this.cache.keys()) if (!isAttended(id) && !this.queues.isBusy(id)) this.evict(id)
    this.owner.store.bus?.keepOnly(isAttended)
  }

  doubtAll(): void {
    for (const logged of this.cache.values()) logged.inDoubt = true
  }

  /** Passes another server's updates on, and keeps the cache in step so that the next move here needs no read. */
  async hear(id: string, text: string): Promise<void> {
    const { audience, presence } = this.owner
    if (text.startsWith(presence.server)) return
    const { updates, lines } = JSON.parse(text.slice(presence.server.length)) as News
    for (const update of updates) audience.update(update)
    await this.queues.run(id, () => {
      const [logged, { revision }] = [this.peek(id), updates.at(-1)!]
      if (!logged || logged.revision >= revision) return
      if (lines && logged.revision + lines.length === revision) logged.catchUp({ revision, lines })
      else logged.isBehind = true
    })
  }

  private async load(id: string): Promise<LoggedRoom> {
    if (this.cache.get(id)?.inDoubt) this.evict(id)
    const logged = this.cache.get(id) ?? new LoggedRoom()
    const tail = await this.owner.store.read(id, logged.revision)
    if (!tail) throw (this.evict(id), roomNotFound())
    this.cache.set(id, logged)
    logged.catchUp(tail)
    return logged
  }

  private appendOf(logged: LoggedRoom, transaction: Transaction, before: Filing): Append {
    const { settings, presence, store } = this.owner
    const { id, room, now, entries, updates, results, revision } = transaction
    const { lines, isCheckpoint } = logged.record(entries)
    const filing = filingOf(id, room, now, settings.limits)
    const told: News = { updates, lines: isCheckpoint ? undefined : lines }
    const news = store.bus ? presence.server + JSON.stringify(told) : ''
    return { expected: logged.revision, revision, lines, isCheckpoint, filing, before, results, news }
  }

  private announce(transaction: Transaction): void {
    const { updates, reply } = transaction
    for (const update of updates)
      this.owner.audience.update(update, update === reply?.update ? reply.connection : undefined)
    this.owner.transacted(transaction)
  }

  private evict(id: string): void {
    this.cache.get(id)?.room?.dispose()
    this.cache.delete(id)
  }
}

function attempted<T>(
  task: (transaction: Transaction) => T,
  transaction: Transaction,
): { result: T } | { failure: GameError } {
  try {
    if (transaction.wantsResults && !transaction.room.counts) transaction.apply({ type: 'count' })
    return { result: task(transaction) }
  } catch (failure) {
    if (failure instanceof GameError) return { failure }
    throw failure
  }
}
