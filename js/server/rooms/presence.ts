import { randomBytes } from 'node:crypto'

/** One client's stay in one room. */
export interface Member {
  readonly room: string
  readonly address: string
  /** As the client sent it. Only the hash is stored. */
  token?: string
  /** The hash of its token. A spectator has none, or one that holds no seat. */
  holder?: string
}

/** Who is here, on this server. */
export class Presence {
  readonly server = randomBytes(6).toString('base64url')
  /** The rooms that someone has gone from, and whose logs may not say so yet. */
  readonly unsettled = new Set<string>()
  private readonly members = new Map<string, Set<Member>>()

  add(member: Member): void {
    this.members.set(member.room, (this.members.get(member.room) ?? new Set<Member>()).add(member))
  }

  remove(member: Member): void {
    const members = this.members.get(member.room)
    if (members?.delete(member) && members.size === 0) this.members.delete(member.room)
    if (member.holder) this.unsettled.add(member.room)
  }

  in(room: string): Member[] {
    return [...(this.members.get(room) ?? [])]
  }

  holds(room: string, holder: string): boolean {
    for (const member of this.members.get(room) ?? []) if (member.holder === holder) return true
    return false
  }

  /** Where someone who is in the room has connected from. */
  addressIn(room: string): string | undefined {
    return this.members.get(room)?.values().next().value?.address
  }

  isEmpty(): boolean {
    return this.members.size === 0 && this.unsettled.size === 0
  }

  headcount(room: string): number {
    return this.members.get(room)?.size ?? 0
  }

  attendedRooms(): string[] {
    return [...this.members.keys()]
  }
}
