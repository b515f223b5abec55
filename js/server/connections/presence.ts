import { randomBytes } from 'node:crypto'
import type { PlayerSocket } from './socket'
import type { Entry, HostedRoom } from '../rooms/hosted-room'
import type { Transaction } from '../rooms/transaction'

/** One client's stay in one room. */
export interface Member {
  readonly room: string
  readonly socket: PlayerSocket
  /** The hash of its token. A spectator has none. */
  holder?: string
}

/** Who is here, on this server, and how each room's log must change to say so. */
export class Presence {
  readonly server = randomBytes(6).toString('base64url')
  private readonly members = new Map<string, Set<Member>>()

  add(member: Member): void {
    this.members.set(member.room, (this.members.get(member.room) ?? new Set<Member>()).add(member))
  }

  remove(member: Member): void {
    const members = this.members.get(member.room)
    if (members?.delete(member) && members.size === 0) this.members.delete(member.room)
  }

  membersOf(room: string): Iterable<Member> {
    return this.members.get(room) ?? []
  }

  headcount(room: string): number {
    return this.members.get(room)?.size ?? 0
  }

  attendedRooms(): string[] {
    return [...this.members.keys()]
  }

  /** The next correction that a room needs. Given the servers that are alive, it also speaks for those that died. */
  correction(id: string, room: HostedRoom, alive?: string[]): Entry | undefined {
    const members = [...this.membersOf(id)]
    for (const [index, taken] of room.seats.entries()) {
      if (!taken) continue
      const seat = index + 1
      const connected = members.some((member) => member.holder === taken.holder)
      if (connected !== taken.servers.includes(this.server)) {
        return { type: 'presence', seat, server: this.server, connected }
      }
      const dead = alive && taken.servers.find((server) => server !== this.server && !alive.includes(server))
      if (dead) return { type: 'presence', seat, server: dead, connected: false }
    }
    return undefined
  }

  correct(transaction: Transaction, alive?: string[]): void {
    for (let entry; (entry = this.correction(transaction.id, transaction.room, alive));) {
      transaction.apply(entry)
    }
  }
}
