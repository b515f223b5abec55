import { GameError } from '../../checks/error'
import { roomNotFound } from '../../protocol/requests'
import type { PlayerSocket, SocketServer } from '../connections/socket'
import { Queues } from './queues'
import type { RedisStore } from './redis-store'
import type { HostedRoom } from '../rooms/hosted-room'
import { checkpointOf, LoggedRoom } from './room-log'
import type { Revised, Rooms } from './rooms'
import { Transaction } from '../rooms/transaction'

/** Each lost race means that another server's write went through, so this many in a row is rare. */
const MAX_ATTEMPTS = 12

/** Rooms that servers share. Redis has the truth; the games here are a cache of it, by revision. */
export class SharedRooms implements Rooms {
  private readonly cache = new Map<string, LoggedRoom>()
  private readonly queues = new Queues()

  constructor(
    private readonly store: RedisStore,
    private readonly io: SocketServer,
  ) {}

  create(id: string, room: HostedRoom): Promise<boolean> {
    const checkpoint = checkpointOf(room)
    room.dispose()
    return this.store.create(id, checkpoint)
  }

  transact<T>(id: string, task: (transaction: Transaction) => T, sender?: PlayerSocket): Promise<T> {
    return this.queues.run(id, async () => {
      for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        const logged = await this.load(id)
        const transaction = new Transaction(id, logged.room, logged.revision)
        const result = task(transaction)
        if (transaction.entries.length > 0 && !(await this.append(logged, transaction))) continue
        for (const update of transaction.updates) (sender ?? this.io).to(id).emit('update', update)
        return result
      }
      throw new GameError('UNAVAILABLE', 'the room is too busy')
    })
  }

  peek(id: string): Revised | undefined {
    const logged = this.cache.get(id)
    return logged?.inDoubt ? undefined : logged
  }

  revisions(ids: string[]): Promise<number[]> {
    return this.store.revisions(ids)
  }

  tidy(isAttended: (id: string) => boolean): void {
    for (const id of this.cache.keys()) if (!isAttended(id) && this.queues.length(id) === 0) this.evict(id)
  }

  heartbeat(server: string): Promise<string[]> {
    return this.store.heartbeat(server)
  }

  isAvailable(): boolean {
    return this.store.isAvailable()
  }

  /** For when Redis may have lost writes: the same revision might then mean another game. */
  doubtAll(): void {
    for (const logged of this.cache.values()) logged.inDoubt = true
  }

  private async load(id: string): Promise<LoggedRoom> {
    if (this.cache.get(id)?.inDoubt) this.evict(id)
    const logged = this.cache.get(id) ?? new LoggedRoom()
    const tail = await this.store.read(id, logged.revision)
    if (!tail) throw roomNotFound()
    this.cache.set(id, logged)
    logged.inDoubt = true
    logged.catchUp(tail)
    logged.inDoubt = false
    return logged
  }

  /** Until Redis confirms them, the cached room holds entries that the log may not. */
  private async append(logged: LoggedRoom, { id, entries, revision }: Transaction): Promise<boolean> {
    logged.inDoubt = true
    if (!(await this.store.append(id, logged.revision, { revision, ...logged.record(entries) }))) return false
    logged.inDoubt = false
    logged.revision = revision
    return true
  }

  private evict(id: string): void {
    this.cache.get(id)?.room?.dispose()
    this.cache.delete(id)
  }
}
