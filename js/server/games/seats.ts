import type { Level } from 'gridplay'
import type { SeatedPlayer } from '../../protocol/messages'
import type { Identity } from '../identity'
import type { PresenceEntry } from './entries'

/** How many of a seat's members (tabs, reloads) can repeat an action and be recognised. */
const REMEMBERED_MEMBERS = 4
const REMEMBERED_LEAVERS = 100

export interface Seat extends Pick<PresenceEntry, 'graceEnds' | 'strandedAt'> {
  /** A hash of the token, so that a copy of the store opens no seat. A computer player has none. */
  holder?: string
  user?: Identity
  computer?: Level
  /** The servers through which the player is connected. */
  servers: string[]
  /** When the latest of those connections was made. */
  connectedAt?: number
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

export type Connections = Pick<Seat, 'servers' | 'connectedAt'>

/** Whoever had a seat that is now free. */
export type Former = Pick<Seat, 'holder' | 'user'> & { seat: number }

export interface StoredSeats {
  seats: (Seat | null)[]
  leavers?: Sitter[]
  former?: Former[]
}

export const isConnected = (seat: Seat): boolean => seat.servers.length > 0 || seat.computer !== undefined

export const computerSeat = (computer: Level): Seat => ({ computer, servers: [], acts: [] })

export const opponentOf = (seat: number): number => 3 - seat

/** Who sits where, numbered from 1. */
export class Seats {
  readonly places: (Seat | null)[]
  /** Those who have left during this game, in the order of their leaving. */
  leavers: Sitter[]
  /** Those who may come back to their part of the score. */
  former: Former[]
  private shown?: SeatedPlayer[]

  constructor({ seats, leavers = [], former = leavers }: StoredSeats) {
    this.places = seats
    this.leavers = leavers
    this.former = former
  }

  toJSON(): StoredSeats {
    return { seats: this.places, leavers: this.leavers, former: this.former }
  }

  at(seat: number): Seat | null {
    return this.places[seat - 1] ?? null
  }

  heldBy(holder: string | undefined): number | null {
    return this.places.findIndex((seat) => holder !== undefined && seat?.holder === holder) + 1 || null
  }

  /** A seat that an account has taken is played in its name, so the token alone does not open it. */
  openedBy(holder: string | undefined, user: Identity | undefined): number | null {
    const seat = this.heldBy(holder)
    return seat && (!user || (this.at(seat)!.user ?? user).id === user.id) ? seat : null
  }

  ofAccount(user: Identity | undefined): Seat | undefined {
    return (user && this.places.find((seat) => seat?.user?.id === user.id)) ?? undefined
  }

  /** The free seat that this player was the last to have: by their account, or with none by their old token. */
  formerSeat(holder: string | undefined, user: Identity | undefined): number | undefined {
    const isTheirs = (former: Former) =>
      former.user ? former.user.id === user?.id : holder && former.holder === holder
    return this.former.find((former) => isTheirs(former) && !this.at(former.seat))?.seat
  }

  ofComputer(): number | null {
    return this.places.findIndex((seat) => seat?.computer) + 1 || null
  }

  hasPerson(): boolean {
    return this.places.some((seat) => seat && !seat.computer)
  }

  hasConnectedPerson(): boolean {
    return this.places.some((seat) => seat && seat.servers.length > 0)
  }

  isPresent(seat: number): boolean {
    const taken = this.at(seat)
    return taken !== null && isConnected(taken)
  }

  firstFree(): number | null {
    return this.places.indexOf(null) + 1 || null
  }

  taken(): number[] {
    return this.players().map(({ seat }) => seat)
  }

  /** The same array until someone comes or goes, so that each move need not build and compare it. */
  players(): SeatedPlayer[] {
    return (this.shown ??= this.places.flatMap((taken, index) =>
      taken
        ? {
            seat: index + 1,
            connected: isConnected(taken),
            name: taken.user?.name ?? undefined,
            computer: taken.computer,
          }
        : [],
    ))
  }

  /** Everyone with a part in this game, by seat. */
  sitters(): Sitter[] {
    const seated = this.taken().map((seat) => ({ seat, user: this.at(seat)!.user }))
    return [...seated, ...this.leavers].sort((one, other) => one.seat - other.seat)
  }

  /** An opponent takes the place of the seat's leaver. A team's game is still that of each account that had a part. */
  sit(seat: number, taken: Seat, isTeam: boolean): void {
    const { user } = taken
    this.places[seat - 1] = taken
    this.shown = undefined
    this.former = this.former.filter((former) => former.seat !== seat)
    this.leavers = this.leavers.filter((leaver) =>
      isTeam && leaver.user ? leaver.user.id !== user?.id : leaver.seat !== seat,
    )
  }

  leave(seat: number, graceEnds?: number): void {
    const { holder, user } = this.at(seat) ?? {}
    if (holder) this.former = [...this.former, { seat, holder, user }]
    this.leavers = [...this.leavers, { seat, user, graceEnds }].slice(-REMEMBERED_LEAVERS)
    this.places[seat - 1] = null
    this.shown = undefined
  }

  clear(): void {
    this.places.fill(null)
    this.shown = undefined
  }

  notePresence({ seat, server, connected, graceEnds, strandedAt, at }: PresenceEntry): void {
    const taken = this.at(seat)!
    taken.servers = taken.servers.filter((other) => other !== server)
    if (connected) taken.servers.push(server)
    if (connected) taken.connectedAt = at
    this.shown = undefined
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
