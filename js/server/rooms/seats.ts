import type { RoomTable } from '../../protocol/messages'
import type { Identity } from '../identity'
import type { PresenceEntry, SitEntry } from './entries'

/** How many of a seat's members (tabs, reloads) can repeat an action and be recognised. */
const REMEMBERED_MEMBERS = 4
const REMEMBERED_LEAVERS = 100

export interface Seat extends Pick<PresenceEntry, 'graceEnds' | 'strandedAt'> {
  /** A hash of the token, so that a copy of the store opens no seat. */
  holder: string
  user?: Identity
  /** The servers through which the player is connected. */
  servers: string[]
  /** The last action of each member, the latest member last. */
  acts: { member: string; seq: number }[]
}

/** Who sat or sits in a seat. */
export interface Sitter {
  seat: number
  user?: Identity
  /** Until when a leaver may come back to a game that counts. */
  graceEnds?: number
}

export const isConnected = (seat: Seat): boolean => seat.servers.length > 0

export const opponentOf = (seat: number): number => 3 - seat

/** Who sits where, numbered from 1. */
export class Seats {
  constructor(
    readonly places: (Seat | null)[],
    /** Those who have left during this game, in the order of their leaving. */
    public leavers: Sitter[] = [],
  ) {}

  at(seat: number): Seat | null {
    return this.places[seat - 1] ?? null
  }

  heldBy(holder: string | undefined): number | null {
    return this.places.findIndex((seat) => seat !== null && seat.holder === holder) + 1 || null
  }

  /** A seat that an account has taken is played in its name, so the token alone does not open it. */
  openedBy(holder: string | undefined, user: Identity | undefined): number | null {
    const seat = this.heldBy(holder)
    return seat && (!user || (this.at(seat)!.user ?? user).id === user.id) ? seat : null
  }

  ofAccount(user: Identity | undefined): Seat | undefined {
    return (user && this.places.find((seat) => seat?.user?.id === user.id)) ?? undefined
  }

  isPresent(seat: number): boolean {
    const taken = this.at(seat)
    return taken !== null && isConnected(taken)
  }

  firstFree(): number | null {
    return this.places.indexOf(null) + 1 || null
  }

  taken(): number[] {
    const numbers: number[] = []
    this.places.forEach((seat, index) => seat && numbers.push(index + 1))
    return numbers
  }

  players(): RoomTable['players'] {
    return this.taken().map((seat) => {
      const taken = this.at(seat)!
      return { seat, connected: isConnected(taken), name: taken.user?.name ?? undefined }
    })
  }

  /** Everyone with a part in this game, by seat. */
  sitters(): Sitter[] {
    const seated = this.taken().map((seat) => ({ seat, user: this.at(seat)!.user }))
    return [...seated, ...this.leavers].sort((one, other) => one.seat - other.seat)
  }

  /** An opponent takes the place of the seat's leaver. A team's game is still that of each account that had a part. */
  sit({ seat, holder, server, user }: SitEntry, isTeam: boolean): void {
    this.places[seat - 1] = { holder, user, servers: [server], acts: [] }
    this.leavers = this.leavers.filter((leaver) =>
      isTeam && leaver.user ? leaver.user.id !== user?.id : leaver.seat !== seat,
    )
  }

  leave(seat: number, graceEnds?: number): void {
    this.leavers = [...this.leavers, { seat, user: this.at(seat)?.user, graceEnds }].slice(-REMEMBERED_LEAVERS)
    this.places[seat - 1] = null
  }

  notePresence({ seat, server, connected, graceEnds, strandedAt }: PresenceEntry): void {
    const taken = this.at(seat)!
    taken.servers = taken.servers.filter((other) => other !== server)
    if (connected) taken.servers.push(server)
    taken.graceEnds = isConnected(taken) ? undefined : graceEnds
    taken.strandedAt = isConnected(taken) ? undefined : strandedAt
  }

  hasSeen(seat: number, member: string, seq: number): boolean {
    return this.at(seat)!.acts.some((act) => act.member === member && act.seq >= seq)
  }

  remember(seat: number, member: string, seq: number): void {
    const taken = this.at(seat)
    if (!taken) return
    const latest = taken.acts.at(-1)
    if (latest?.member === member) latest.seq = seq
    else taken.acts = [...taken.acts.filter((act) => act.member !== member), { member, seq }].slice(-REMEMBERED_MEMBERS)
  }
}
