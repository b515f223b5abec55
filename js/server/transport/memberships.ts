import { GameError } from '../../core/error'
import type { Host } from '../rooms/host'
import type { Member } from '../rooms/presence'
import type { PlayerSocket } from './socket'

/** The rooms that one connection is in, by the keys that its client gave its members. */
export class Memberships {
  private readonly members = new Map<string, Member>()

  constructor(
    private readonly host: Host,
    private readonly socket: PlayerSocket,
  ) {}

  find(key: string | undefined): Member | undefined {
    return key === undefined ? undefined : this.members.get(key)
  }

  member(key: string): Member {
    const member = this.members.get(key)
    if (!member) throw new GameError('UNAVAILABLE', `member "${key}" has not joined a room on this connection`)
    return member
  }

  in(room: string): Member[] {
    return [...this.members.values()].filter((member) => member.room === room)
  }

  /** Listens to a room from before `admit` takes its snapshot, so that no update falls between the two. */
  async enter<T>(key: string, member: Member, admit: () => Promise<T>): Promise<T> {
    if (!this.socket.connected) throw new GameError('UNAVAILABLE', 'the connection is closed')
    const limit = this.host.settings.limits.roomsPerConnection
    if (this.members.size >= limit && !this.members.has(key)) {
      throw new GameError('TOO_LARGE', `a connection may be in ${limit} rooms at once (limits.roomsPerConnection)`)
    }
    this.exit(key)
    this.members.set(key, member)
    this.host.presence.add(member)
    void this.socket.join(member.room)
    try {
      await this.host.store.bus?.follow(member.room)
      return await admit()
    } catch (error) {
      if (this.members.get(key) === member) this.exit(key)
      throw error
    }
  }

  exit(key: string): void {
    const member = this.members.get(key)
    if (!member) return
    this.members.delete(key)
    this.host.presence.remove(member)
    if (this.in(member.room).length === 0) void this.socket.leave(member.room)
  }

  /** Returns the rooms that were left. */
  exitAll(): string[] {
    const rooms = new Set([...this.members.values()].map(({ room }) => room))
    for (const key of this.members.keys()) this.exit(key)
    return [...rooms]
  }
}
