import type { RevisionNotice, Update } from '../protocol/messages'
import type { LinkListener } from './link'

/** In place of a room's id, for one who has asked for a room and does not know which it will be. */
export const ANY_ROOM = ''

const FORMER_TOKENS = 100

/** What a roster tells of a room. */
export interface Recipient {
  receive(update: Update): void
  /** The server is at this revision, or does not say where it is. */
  check(revision?: number): void
  timeChanged(): void
  disconnected(): void
  authChanged(): void
  end(): void
}

/** Hands what a connection hears to those that it concerns. A client may be in one room twice. */
export class Roster implements LinkListener {
  private readonly rooms = new Map<string, Set<Recipient>>()
  private readonly formerTokens = new Map<string, string>()

  /** A token that no longer holds a seat still shows whose seat it was. */
  noteFormerToken(room: string, token: string): void {
    this.formerTokens.delete(room)
    this.formerTokens.set(room, token)
    if (this.formerTokens.size > FORMER_TOKENS) this.formerTokens.delete(this.formerTokens.keys().next().value!)
  }

  formerToken(room: string): string | undefined {
    return this.formerTokens.get(room)
  }

  add(room: string, recipient: Recipient): void {
    this.rooms.set(room, (this.rooms.get(room) ?? new Set<Recipient>()).add(recipient))
  }

  remove(room: string, recipient: Recipient): void {
    const recipients = this.rooms.get(room)
    if (recipients?.delete(recipient) && recipients.size === 0) this.rooms.delete(room)
  }

  deliver(update: Update): void {
    for (const room of [update.room, ANY_ROOM]) this.rooms.get(room)?.forEach((one) => one.receive(update))
  }

  check({ room, revision }: RevisionNotice): void {
    this.rooms.get(room)?.forEach((one) => one.check(revision))
  }

  timeChanged(): void {
    for (const one of this.all()) one.timeChanged()
  }

  connected(): void {
    for (const one of this.all()) one.check()
  }

  disconnected(): void {
    for (const one of this.all()) one.disconnected()
  }

  authChanged(): void {
    for (const one of this.all()) one.authChanged()
  }

  all(): Recipient[] {
    return [...this.rooms.values()].flatMap((recipients) => [...recipients])
  }
}
