import type { PlayerSocket } from '../connections/socket'
import type { HostedRoom } from '../rooms/hosted-room'
import type { Transaction } from '../rooms/transaction'

/** A room, and how many entries it has had. */
export interface Revised {
  room: HostedRoom
  revision: number
}

/** Where a server's rooms live. A call that cannot be answered rejects with `UNAVAILABLE`. */
export interface Rooms {
  /** Takes a room over, at revision 1. False when there are as many rooms as the limit allows. */
  create(id: string, room: HostedRoom): Promise<boolean>
  /**
   * Runs a task on the room as it is now, perhaps more than once. What the task applied is stored, which postpones the
   * room's expiry, and only then announced to all in the room but the `sender`, who gets a reply instead.
   */
  transact<T>(id: string, task: (transaction: Transaction) => T, sender?: PlayerSocket): Promise<T>
  /** The room as this server last saw it. */
  peek(id: string): Revised | undefined
  /** The revision of each room; 0 where there is none. */
  revisions(ids: string[]): Promise<number[]>
  /** Frees the memory of the rooms that nobody here attends. */
  tidy(isAttended: (id: string) => boolean): void
  /** Says that this server is alive, and lists those that are. */
  heartbeat(server: string): Promise<string[]>
  isAvailable(): boolean
}
