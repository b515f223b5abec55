import type { InARow, Minesweeper } from 'gridplay'
import type { Action, GameMove, Pending, RoomTable, RoomRefusal } from '../../protocol/messages'
import type { Match, StoredMatch } from './match'
import { MATCHES } from './matches'

/** How many of a seat's members (tabs, reloads) can repeat an action and be recognised. */
const REMEMBERED_MEMBERS = 4

interface Seat {
  /** A hash of the token, so that a copy of the store opens no seat. */
  holder: string
  /** The servers through which the player is connected. */
  servers: string[]
  /** The last action of each member, the latest member last. */
  acts: { member: string; seq: number }[]
}

/** A line of a room's log. */
export type Entry =
  | { type: 'sit'; seat: number; holder: string; server: string }
  | { type: 'leave'; seat: number }
  | { type: 'presence'; seat: number; server: string; connected: boolean }
  | { type: 'act'; seat: number; member: string; seq: number; action: Action }

export interface StoredRoom {
  match: StoredMatch
  seats: (Seat | null)[]
  pending: Pending | null
  moves: number
}

/** What everyone in a room may see at one moment. It never changes, and shares what it can with the one before. */
export interface View {
  state: InARow['state'] | Minesweeper['state']
  table: RoomTable
}

/** Who sits where, and what they have agreed. The same entries always give the same room, on any server. */
export class HostedRoom {
  /** Set by an entry whose outcome is random: the log must then hold the outcome instead of the entry. */
  needsCheckpoint = false
  private table: RoomTable | null = null

  constructor(
    readonly match: Match,
    readonly seats: (Seat | null)[],
    private pending: Pending | null = null,
    /** Moves in this round, undone ones included. */
    public moves = 0,
  ) {}

  static load({ match, seats, pending, moves }: StoredRoom): HostedRoom {
    return new HostedRoom(MATCHES[match.game].load(match), seats, pending, moves)
  }

  toJSON(): StoredRoom {
    return { match: this.match.toJSON(), seats: this.seats, pending: this.pending, moves: this.moves }
  }

  dispose(): void {
    this.match.game.dispose()
  }

  view(): View {
    this.table ??= {
      players: this.seats.flatMap((seat, index) => (seat ? { seat: index + 1, connected: isConnected(seat) } : [])),
      pending: this.pending,
      teamScore: this.match.teamScore,
    }
    return { state: this.match.game.state, table: this.table }
  }

  seatOf(holder: string | undefined): number | null {
    return this.seats.findIndex((seat) => seat !== null && seat.holder === holder) + 1 || null
  }

  freeSeat(): number | null {
    return this.seats.indexOf(null) + 1 || null
  }

  hasSeen(seat: number, member: string, seq: number): boolean {
    return this.seat(seat).acts.some((act) => act.member === member && act.seq >= seq)
  }

  /** A refusal, like an error, leaves the room as it was. */
  apply(entry: Entry): RoomRefusal | null {
    switch (entry.type) {
      case 'act': {
        const refusal = this.act(entry.seat, entry.action)
        if (!refusal) this.remember(entry.seat, entry.member, entry.seq)
        return refusal
      }
      case 'sit':
        this.seats[entry.seat - 1] = { holder: entry.holder, servers: [entry.server], acts: [] }
        break
      case 'leave':
        this.seats[entry.seat - 1] = null
        this.pending = null
        break
      case 'presence': {
        const seat = this.seat(entry.seat)
        seat.servers = seat.servers.filter((server) => server !== entry.server)
        if (entry.connected) seat.servers.push(entry.server)
      }
    }
    this.table = null
    return null
  }

  private act(seat: number, action: Action): RoomRefusal | null {
    switch (action.type) {
      case 'requestUndo':
        return this.requestUndo(seat)
      case 'answerUndo':
        return this.answerUndo(seat, action.accept)
      case 'rematch':
        return this.rematch(seat)
      default:
        return this.move(seat, action)
    }
  }

  private move(seat: number, move: GameMove): RoomRefusal | null {
    const laysMines = this.match.laysMines(move)
    const refusal = this.match.move(seat, move)
    if (refusal) return refusal
    this.moves += 1
    this.needsCheckpoint ||= laysMines
    // Playing on declines whatever was asked.
    if (this.pending) this.setPending(null)
    return null
  }

  private requestUndo(seat: number): RoomRefusal | null {
    const steps = this.match.undoSteps(seat)
    if (typeof steps === 'string') return steps
    if (this.needsConsent(seat)) this.setPending({ kind: 'undo', seat })
    else this.undo(seat)
    return null
  }

  private answerUndo(seat: number, accept: boolean): RoomRefusal | null {
    if (this.pending?.kind !== 'undo') return 'NOTHING_TO_UNDO'
    if (!accept) this.setPending(null)
    else if (this.pending.seat === seat) return 'NOT_YOUR_TURN'
    else this.undo(this.pending.seat)
    return null
  }

  // A pending request is still good, because every move cancels it.
  private undo(asker: number): void {
    this.match.game.undo(this.match.undoSteps(asker) as number)
    this.setPending(null)
  }

  private rematch(seat: number): null {
    const agreed = this.pending?.kind === 'rematch' && this.pending.seat !== seat
    if (agreed || !this.needsConsent(seat)) {
      this.match.rematch()
      this.moves = 0
      this.needsCheckpoint = true
      this.setPending(null)
    } else {
      this.setPending({ kind: 'rematch', seat })
    }
    return null
  }

  /** An opponent has a say even while away. A team-mate who is away does not hold up the others. */
  private needsConsent(asker: number): boolean {
    return this.seats.some((seat, index) => seat && index + 1 !== asker && (!this.match.isTeam || isConnected(seat)))
  }

  private setPending(pending: Pending | null): void {
    this.pending = pending
    this.table = null
  }

  private remember(seat: number, member: string, seq: number): void {
    const { acts } = this.seat(seat)
    const latest = acts.at(-1)
    if (latest?.member === member) latest.seq = seq
    else
      this.seat(seat).acts = [...acts.filter((act) => act.member !== member), { member, seq }].slice(
        -REMEMBERED_MEMBERS,
      )
  }

  private seat(number: number): Seat {
    return this.seats[number - 1]!
  }
}

const isConnected = (seat: Seat) => seat.servers.length > 0
