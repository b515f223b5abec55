import type { ClockReading } from '../../protocol/messages'
import { excused, newClock, switched } from './clock'

/** A turn that no clock times, and from when the opponent need wait no longer. */
interface Turn {
  seat: number
  due: number
  /** Up to when its outages have been made good. */
  since?: number
}

export interface StoredTiming {
  clock?: ClockReading
  /** How long a first move may take, and each later one. Without a figure, as long as the player likes. */
  firstMoveMs?: number
  turnMs?: number
  turn?: Turn
}

/** How long the player to move may take: until a flag falls, or until the opponent may claim the game. */
export class Timing {
  clock: ClockReading | undefined
  turn: Turn | undefined
  private readonly firstMoveMs: number | undefined
  private readonly turnMs: number | undefined

  constructor(stored: StoredTiming) {
    this.clock = stored.clock
    this.turn = stored.turn
    this.firstMoveMs = stored.firstMoveMs
    this.turnMs = stored.turnMs
  }

  toJSON(): StoredTiming {
    const { clock, turn, firstMoveMs, turnMs } = this
    return { clock, turn, firstMoveMs, turnMs }
  }

  /** The seat whose time is passing, and since when. */
  current(): { seat: number; since: number } | undefined {
    const { clock, turn } = this
    if (clock?.running) return { seat: clock.running, since: clock.since }
    return turn && { seat: turn.seat, since: turn.since ?? 0 }
  }

  /** The position has changed. `running` is the seat to move in a game that is under way. */
  startTurn(running: number | null, at: number, hasMoved: boolean): void {
    const { clock } = this
    this.turn = undefined
    if (!clock || (running ?? clock.running) === null) return
    this.clock = switched(clock, running, at, hasMoved && running !== null ? clock.incrementMs : 0)
  }

  /** Limits the turn of this seat, or of none. A limit that is already running goes on. */
  limitTurn(seat: number | null, isFirstMove: boolean, at: number): void {
    const ms = isFirstMove ? this.firstMoveMs : this.turnMs
    if (seat === null || ms === undefined) this.turn = undefined
    else if (seat !== this.turn?.seat) this.turn = { seat, due: at + ms, since: at }
  }

  isLimited(): boolean {
    return (this.clock ?? this.firstMoveMs) !== undefined
  }

  excuse(from: number, to: number): void {
    const { clock, turn } = this
    if (clock?.running) this.clock = excused(clock, from, to)
    if (turn) this.turn = { ...turn, due: turn.due + Math.max(0, to - Math.max(from, turn.since ?? 0)), since: to }
  }

  reset(): void {
    this.turn = undefined
    this.clock &&= newClock(this.clock)
  }
}
