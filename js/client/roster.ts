import type { Update } from '../protocol/messages'
import type { Link } from './link'
import type { Membership } from './membership'

/** Hands what a connection hears to the memberships that it concerns. A client may be in one room twice. */
export class Roster {
  private readonly rooms = new Map<string, Set<Membership>>()

  constructor({ socket }: Link) {
    socket.on('update', (update) => this.deliver(update))
    socket.on('check', ({ room, revision }) => this.rooms.get(room)?.forEach((member) => member.check(revision)))
    socket.on('connect', () => this.all().forEach((member) => member.check()))
    socket.on('disconnect', () => this.all().forEach((member) => member.disconnected()))
  }

  add(room: string, member: Membership): void {
    this.rooms.set(room, (this.rooms.get(room) ?? new Set<Membership>()).add(member))
  }

  remove(room: string, member: Membership): void {
    const members = this.rooms.get(room)
    if (members?.delete(member) && members.size === 0) this.rooms.delete(room)
  }

  deliver(update: Update): void {
    this.rooms.get(update.room)?.forEach((member) => member.receive(update))
  }

  all(): Membership[] {
    return [...this.rooms.values()].flatMap((members) => [...members])
  }
}
