import { roomNotFound } from '../../protocol/requests'
import type { PlayerSocket } from '../connections/socket'
import type { Limits } from '../limits'
import type { Presence } from '../connections/presence'
import { HostedRoom, type StoredRoom } from '../rooms/hosted-room'
import type { Revised, Rooms } from './rooms'
import { Transaction } from '../rooms/transaction'

interface Held {
  /** While nobody attends a room it is kept as a save, which is far smaller. */
  room: HostedRoom | StoredRoom
  revision: number
  expiresAt: number
}

/** The rooms of a server that runs alone. Nothing can race, and a task never waits, so there is no log and no queue. */
export class LocalRooms implements Rooms {
  private readonly held = new Map<string, Held>()

  constructor(
    private readonly limits: Limits,
    private readonly presence: Presence,
  ) {}

  async create(id: string, room: HostedRoom): Promise<boolean> {
    if (this.held.size >= this.limits.rooms) return false
    this.held.set(id, { room, revision: 1, expiresAt: Date.now() + this.limits.idleMs })
    return true
  }

  async transact<T>(id: string, task: (transaction: Transaction) => T, sender?: PlayerSocket): Promise<T> {
    const [held, now] = [this.held.get(id), Date.now()]
    if (!held || held.expiresAt <= now) throw roomNotFound()
    if (!(held.room instanceof HostedRoom)) held.room = HostedRoom.load(held.room)
    const transaction = new Transaction(id, held.room, held.revision)
    const result = task(transaction)
    if (transaction.updates.length === 0) return result
    held.revision = transaction.revision
    held.expiresAt = now + this.limits.idleMs

    // The rest of the batch is judged before anything is written: see `Service.nextBatch`.
    await Promise.resolve()
    for (const update of transaction.updates) {
      // The packet that `emit('update', update)` would send, without the adapter's sets and its search for binary data.
      const packet = `2["update",${JSON.stringify(update)}]`
      for (const { socket } of this.presence.membersOf(id)) if (socket !== sender) socket.conn.write(packet)
    }
    return result
  }

  peek(id: string): Revised | undefined {
    const held = this.held.get(id)
    return held?.room instanceof HostedRoom ? (held as Revised) : undefined
  }

  async revisions(ids: string[]): Promise<number[]> {
    return ids.map((id) => this.held.get(id)?.revision ?? 0)
  }

  tidy(isAttended: (id: string) => boolean): void {
    const now = Date.now()
    for (const [id, held] of this.held) {
      const { room } = held
      if (held.expiresAt <= now) this.held.delete(id)
      else if (isAttended(id)) continue
      if (!(room instanceof HostedRoom)) continue
      held.room = room.toJSON()
      room.dispose()
    }
  }

  async heartbeat(server: string): Promise<string[]> {
    return [server]
  }

  isAvailable(): boolean {
    return true
  }
}
