import { randomBytes } from 'node:crypto'
import { GameError } from '../error'
import type { Snapshot, Update, RoomRefusal } from '../protocol/messages'
import { roomNotFound } from '../protocol/requests'
import type { PlayerSocket, SocketServer } from './hub'
import { snapshotOf, updateOf } from './messages'
import { Queues } from './queues'
import type { Entry, Room } from './room'
import { checkpointOf, LoggedRoom } from './room-log'
import type { Store } from './store'

/** Each lost race means that another server's write went through, so this many in a row is rare. */
const MAX_ATTEMPTS = 12

class LostRace extends Error {}

/** This server's way to the rooms. The store has the truth; the games here are a cache of it, by revision. */
export class Rooms {
  private readonly cache = new Map<string, LoggedRoom>()
  private readonly queues = new Queues()

  constructor(
    private readonly store: Store,
    private readonly io: SocketServer,
  ) {}

  /** Stores a new room under an id that cannot be guessed. Null when the store is full. */
  async create(room: Room): Promise<string | null> {
    const id = randomBytes(16).toString('base64url')
    return (await this.store.create(id, checkpointOf(room))) ? id : null
  }

  /** Runs a task on a room, alone on this server, and from the start again if another server writes first. */
  transact<T>(id: string, task: (transaction: Transaction) => Promise<T>): Promise<T> {
    return this.queues.run(id, async () => {
      for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        try {
          return await task(new Transaction(id, await this.load(id), this.store, this.io))
        } catch (error) {
          if (!(error instanceof LostRace)) throw error
        }
      }
      throw new GameError('UNAVAILABLE', 'the room is too busy')
    })
  }

  /** The room as this server last saw it. */
  peek(id: string): LoggedRoom | undefined {
    const logged = this.cache.get(id)
    return logged?.inDoubt ? undefined : logged
  }

  /** For when the store may have lost writes: the same revision might then mean another game. */
  doubtAll(): void {
    for (const logged of this.cache.values()) logged.inDoubt = true
  }

  evictUnless(isWanted: (id: string) => boolean): void {
    for (const id of this.cache.keys()) if (!isWanted(id) && !this.queues.isBusy(id)) this.evict(id)
  }

  private async load(id: string): Promise<LoggedRoom> {
    if (this.cache.get(id)?.inDoubt) this.evict(id)
    const logged = this.cache.get(id) ?? new LoggedRoom()
    const tail = await this.store.read(id, logged.revision)
    if (!tail) throw roomNotFound()
    this.cache.set(id, logged)
    try {
      logged.catchUp(tail)
    } catch (error) {
      this.evict(id)
      throw error
    }
    return logged
  }

  private evict(id: string): void {
    this.cache.get(id)?.dispose()
    this.cache.delete(id)
  }
}

/** A room, up to date, for the use of one task. */
export class Transaction {
  constructor(
    readonly id: string,
    private readonly logged: LoggedRoom,
    private readonly store: Store,
    private readonly io: SocketServer,
  ) {}

  get room(): Room {
    return this.logged.room
  }

  get revision(): number {
    return this.logged.revision
  }

  snapshot(): Snapshot {
    return snapshotOf(this.id, this.revision, this.room)
  }

  /** Applies an entry, appends it to the log, and only then tells the room, except a `sender` that gets a reply. */
  async commit(entry: Entry, sender?: PlayerSocket): Promise<Update | RoomRefusal> {
    const before = this.room.view()
    const refusal = this.room.apply(entry)
    if (refusal) return refusal
    try {
      const { line, isCheckpoint } = this.logged.record(entry)
      if (!(await this.store.append(this.id, this.revision, line, isCheckpoint))) throw new LostRace()
    } catch (error) {
      // The cached room now holds an entry that the log may not.
      this.logged.inDoubt = true
      throw error
    }
    const update = updateOf(this.id, ++this.logged.revision, before, this.room.view())
    const speaker = sender ?? this.io
    speaker.to(this.id).emit('update', update)
    return update
  }
}
