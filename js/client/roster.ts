import type { Update } from '../protocol/messages'
import type { Link } from './link'

/** What a roster tells of a room. */
export interface Follower {
  receive(update: Update): void
  /** The server is at this revision, or does not say where it is. */
  check(revision?: number): void
  disconnected(): void
  end(): void
}

/** Hands what a connection hears to the memberships that it concerns. A client may be in one room twice. */
export class Roster {
  private readonly rooms = new Map<string, Set<Follower>>()

  constructor({ socket }: Link) {
    socket.on('update', (update) => this.deliver(update))
    socket.on('check', ({ room, revision }) => this.rooms.get(room)?.forEach((member) => member.check(revision)))
    socket.on('connect', () => this.all().forEach((member) => member.check()))
    socket.on('disconnect', () => this.all().forEach((member) => member.disconnected()))
  }

  add(room: string, member: Follower): void {
    this.rooms.set(room, (this.rooms.get(room) ?? new Set<Follower>()).add(member))
  }

  remove(room: string, member: Follower): void {
    const members = this.rooms.get(room)
    if (members?.delete(member) && members.size === 0) this.rooms.delete(room)
  }

  deliver(update: Update): void {
    this.rooms.get(update.room)?.forEach((member) => member.receive(update))
  }

  all(): Follower[] {
    return [...this.rooms.values()].flatMap((members) => [...members])
  }
}
