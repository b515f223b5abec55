import type { SocketServer } from '../connections/socket'
import type { Limits } from '../limits'
import type { StoredResult } from '../rooms/ended-game'
import type { HostedRoom } from '../rooms/hosted-room'
import type { Circumstances, Transaction } from '../rooms/transaction'
import type { Beat, BeatRequest } from '../time/beat'

/** A client that waits for a quick match seeks again well within this. */
export const PAIRING_LIFETIME_MS = 60_000

/** A room, and how many entries it has had. */
export interface Revised {
  room: HostedRoom
  revision: number
}

/** Who waits for a quick match, and among whom. Both are digests. */
export interface Listing {
  lobby: string
  seeker: string
}

/** `partner` is the room of another seeker, who is now off the list. */
export type Creation = 'created' | 'exists' | 'full' | { partner: string }

/** Where a server's rooms live. A call that cannot be answered rejects with `UNAVAILABLE`. */
export interface Rooms {
  /** Takes a room over, at revision 1. With a listing, in one step it either finds a partner or lists the room. */
  create(id: string, room: HostedRoom, listing?: Listing): Promise<Creation>
  /**
   * Runs a task on the room as it is now, perhaps more than once. What the task applied is stored, in one step with
   * the room's alarm, its expiry and its results, and only then announced.
   */
  transact<T>(id: string, circumstances: Circumstances, task: (transaction: Transaction) => T): Promise<T>
  /** Has what other servers do in the room announced here too. It never rejects. */
  follow?(id: string): Promise<void>
  /** The room as this server last saw it. */
  peek(id: string): Revised | undefined
  /** The revision of each room; 0 where there is none. */
  revisions(ids: string[]): Promise<number[]>
  /** Frees the memory of the rooms that nobody here attends. */
  tidy(isAttended: (id: string) => boolean): void
  beat(request: BeatRequest): Promise<Beat>
  postponeResult(id: string, until: number): Promise<void>
  forgetResult(id: string): Promise<void>
  /** The results that will not outlive this process. */
  fleetingResults?(): StoredResult[]
  /** Whether a move made anywhere would be stored, and heard here at once. */
  isAvailable(): boolean
}

/** For how long a room that has just changed is kept. It outlasts its alarm, and a flag that is held. */
export function lifetimeOf(room: HostedRoom, { idleMs, graceMs }: Limits): number {
  const { ready, seats, clock } = room
  if (ready) return seats.at(1) ? PAIRING_LIFETIME_MS : 0
  if (room.alarm() === undefined) return idleMs
  return idleMs + graceMs + (clock?.running ? clock.remainingMs[clock.running - 1]! : 0)
}

/** Sends a stored transaction's updates to those in the room on this server. */
export function announce(
  io: SocketServer,
  { id, updates, reply }: Pick<Transaction, 'id' | 'updates' | 'reply'>,
): void {
  for (const update of updates) {
    const audience = io.to(id)
    ;(update === reply?.update ? audience.except(reply.connection) : audience).emit('update', update)
  }
}
