import type { Action, ClockReading, GameMove, Pending, RoomRefusal } from '../../protocol/messages'
import { deadlineOf, excused, newClock, switched } from './clock'
import type { Entry, ForfeitReason } from './entries'
import type { Match, StoredMatch } from './match'
import { MATCHES } from './matches'
import { isConnected, opponentOf, type Seat, Seats, type Sitter } from './seats'

/** A seat that is to make its first move, and from when its opponent need wait no longer. */
interface FirstMove {
  seat: number
  due: number
}

/** All of a room but its match. The fields that may be absent are new in version 2 of the format. */
interface Arrangement {
  seats: (Seat | null)[]
  pending?: Pending | null
  moves?: number
  leavers?: Sitter[]
  round?: number
  clock?: ClockReading
  counts?: boolean
  ready?: number[]
  recordedAt?: number
  awaited?: number
  nonce?: string
  firstMoveMs?: number
  firstMove?: FirstMove
}

export type StoredRoom = Arrangement & { match: StoredMatch }

/** A game, its players and what they have agreed. The same entries always give the same room, on any server. */
export class HostedRoom {
  readonly seats: Seats
  pending: Pending | null
  /** Moves in this round, undone ones included. */
  moves: number
  /** How many games came before this one. */
  round: number
  clock: ClockReading | undefined
  /** Whether results count, as they do on the clock or for `onGameEnd`: an end is final, and a leaver loses. */
  counts: boolean
  /** While a quick match is being made: the seats that have shown that they are still there. */
  ready: number[] | undefined
  /** The seat that was empty or away when the other at last replied. It is not held to the game until it is back. */
  awaited: number | undefined
  /** How long a first move may take, which no clock times. Without it, as long as the player likes. */
  firstMoveMs: number | undefined
  firstMove: FirstMove | undefined
  /** Tells this room from an expired one of the same name. */
  readonly nonce: string | undefined
  /** In a recorded game: the time of the latest entry, which is the only time that the game is told. */
  private recordedAt: number | undefined
  /** Set by an entry whose outcome is random: the log must then hold the outcome instead of the entry. */
  needsCheckpoint = false

  constructor(
    readonly match: Match,
    arrangement: Arrangement,
  ) {
    const { seats, leavers, pending = null, moves = 0, round = 0, clock, counts = false, recordedAt } = arrangement
    this.seats = new Seats(seats, leavers)
    this.pending = pending
    this.moves = moves
    this.round = round
    this.clock = clock
    this.counts = counts
    this.ready = arrangement.ready
    this.awaited = arrangement.awaited
    this.firstMoveMs = arrangement.firstMoveMs
    this.firstMove = arrangement.firstMove
    this.nonce = arrangement.nonce
    this.recordedAt = recordedAt
    if (recordedAt !== undefined) match.useClock(() => this.recordedAt!)
  }

  static load(stored: StoredRoom): HostedRoom {
    return new HostedRoom(MATCHES[stored.match.game].load(stored.match), stored)
  }

  toJSON(): StoredRoom {
    const { match, seats, pending, moves, round, clock, counts, ready, recordedAt, awaited, nonce } = this
    const { places, leavers } = seats
    const game = { match: match.toJSON(), moves, round, clock, counts, recordedAt }
    const { firstMoveMs, firstMove } = this
    return { ...game, seats: places, leavers, pending, ready, awaited, nonce, firstMoveMs, firstMove }
  }

  dispose(): void {
    this.match.game.dispose()
  }

  /** Whether two opponents have both moved and seen it, and neither has won yet. */
  isUnderway(): boolean {
    const { duel } = this.match
    return duel !== null && !this.awaited && !this.match.isOver() && duel.hasMoved(1) && duel.hasMoved(2)
  }

  /** When the game ends unless someone acts: a flag falls, or a leaver loses. */
  alarm(): number | undefined {
    const [flag, graceEnds] = [deadlineOf(this.clock), this.seats.leavers[0]?.graceEnds]
    return graceEnds !== undefined && this.counts && this.isUnderway() ? Math.min(graceEnds, flag ?? Infinity) : flag
  }

  /** Whether the game's recording now holds this move, though it was refused. */
  hasRecorded(action: Action, refusal: RoomRefusal): boolean {
    return this.recordedAt !== undefined && 'col' in action && refusal !== 'NOT_YOUR_TURN' && refusal !== 'GAME_OVER'
  }

  /** A refusal, like an error, leaves the room as it was, but for its recording. */
  apply(entry: Entry): RoomRefusal | null {
    if (this.recordedAt !== undefined && 'at' in entry) this.recordedAt = Math.max(this.recordedAt, entry.at!)
    switch (entry.type) {
      case 'act': {
        const refusal = this.act(entry.seat, entry.action, entry.at ?? 0)
        if (refusal) return refusal
        this.seats.remember(entry.seat, entry.member, entry.seq)
        this.timeFirstMove(entry.at)
        break
      }
      case 'sit':
        this.seats.sit(entry, this.match.duel === null)
        this.timeFirstMove(entry.at)
        break
      case 'leave':
        this.seats.leave(entry.seat, entry.graceEnds)
        this.pending = null
        this.firstMove = undefined
        this.callOffPairing()
        break
      case 'presence':
        this.seats.notePresence(entry)
        if (!isConnected(this.seats.at(entry.seat)!)) this.callOffPairing()
        break
      case 'forfeit':
        this.forfeit(entry.seat, entry.reason, entry.at)
        break
      case 'excuse':
        this.clock = excused(this.clock!, entry.from, entry.to)
        break
      case 'begin':
        this.awaited = undefined
        this.followTurn(entry.at)
        break
      case 'newSeries':
        if (this.match.isOver()) this.nextGame()
        this.match.duel!.clearScore()
        break
      case 'count':
        this.counts = true
    }
    return null
  }

  private act(seat: number, action: Action, at: number): RoomRefusal | null {
    switch (action.type) {
      case 'requestUndo':
        return this.requestUndo(seat, at)
      case 'answerUndo':
        if (this.pending?.kind !== 'undo') return 'NOTHING_TO_UNDO'
        return this.answer(seat, action.accept, (asker) => this.undo(asker, at))
      case 'rematch':
        return this.rematch(seat)
      case 'answerRematch':
        if (this.pending?.kind !== 'rematch') return 'NOTHING_TO_ANSWER'
        return this.answer(seat, action.accept, () => this.nextGame())
      case 'claim':
        return this.claim(seat, at)
      case 'ready':
      case 'giveUp':
        return this.answerPairing(seat, action.type === 'ready')
      default:
        return this.move(seat, action, at)
    }
  }

  private move(seat: number, move: GameMove, at: number): RoomRefusal | null {
    // A recording would go on growing after the end.
    if (this.recordedAt !== undefined && this.match.isOver()) return 'GAME_OVER'
    const laysMines = this.match.laysMines(move)
    const [{ duel }, other] = [this.match, opponentOf(seat)]
    const beginsAlone = duel !== null && !this.seats.isPresent(other) && !duel.hasMoved(seat) && duel.hasMoved(other)
    const refusal = this.match.move(seat, move)
    if (!refusal || this.hasRecorded(move, refusal)) this.moves += 1
    if (refusal) return refusal
    this.needsCheckpoint ||= laysMines
    if (beginsAlone) this.awaited = other
    // Playing on declines whatever was asked.
    this.pending = null
    this.followTurn(at, this.match.isOver() ? 0 : this.clock?.incrementMs)
    return null
  }

  private requestUndo(seat: number, at: number): RoomRefusal | null {
    const steps = this.match.undoSteps(seat)
    if (typeof steps === 'string') return steps
    if (this.needsConsent(seat)) this.pending = { kind: 'undo', seat }
    else this.undo(seat, at)
    return null
  }

  // A pending request is still good, because every move cancels it.
  private undo(asker: number, at: number): void {
    this.match.game.undo(this.match.undoSteps(asker) as number)
    this.pending = null
    this.followTurn(at)
  }

  private rematch(seat: number): null {
    const agreed = this.pending?.kind === 'rematch' && this.pending.seat !== seat
    if (agreed || !this.needsConsent(seat)) this.nextGame()
    else this.pending = { kind: 'rematch', seat }
    return null
  }

  /** Anyone may say no, the asker too. */
  private answer(seat: number, accept: boolean, grant: (asker: number) => void): RoomRefusal | null {
    const asker = this.pending!.seat
    if (!accept) this.pending = null
    else if (asker === seat) return 'NOT_YOUR_TURN'
    else grant(asker)
    return null
  }

  /** An opponent has a say even while away. A team-mate who is away does not hold up the others. */
  private needsConsent(asker: number): boolean {
    const { seats, match } = this
    return seats.taken().some((seat) => seat !== asker && (match.duel !== null || isConnected(seats.at(seat)!)))
  }

  private claim(seat: number, at: number): null {
    if (this.isUnderway()) {
      this.forfeit(opponentOf(seat), 'abandoned', at)
    } else {
      // No result. The seat is free for someone who wants to play.
      this.seats.leave(opponentOf(seat))
      this.match.duel!.restart()
      this.beginRound()
    }
    return null
  }

  private forfeit(seat: number, reason: ForfeitReason, at: number): void {
    this.match.duel!.forfeit(seat, reason)
    this.pending = null
    this.followTurn(at)
  }

  private nextGame(): void {
    this.match.rematch()
    this.needsCheckpoint = true
    this.beginRound()
  }

  private beginRound(): void {
    this.round += 1
    this.moves = 0
    this.pending = null
    this.awaited = this.firstMove = undefined
    this.seats.leavers = []
    this.clock &&= newClock(this.clock)
  }

  private followTurn(at: number, bonusMs?: number): void {
    if (!this.clock) return
    const running = this.isUnderway() ? this.match.duel!.turn() : null
    if (running !== this.clock.running) this.clock = switched(this.clock, running, at, bonusMs)
  }

  private timeFirstMove(at = 0): void {
    const { firstMoveMs, match, seats } = this
    if (firstMoveMs === undefined || !match.duel) return
    const seat = this.ready || seats.firstFree() ? null : match.duel.turn()
    if (seat === null || match.duel.hasMoved(seat)) this.firstMove = undefined
    else if (seat !== this.firstMove?.seat) this.firstMove = { seat, due: at + firstMoveMs }
  }

  private answerPairing(seat: number, isReady: boolean): RoomRefusal | null {
    if (!this.ready || (isReady && this.seats.firstFree())) return 'NOTHING_TO_ANSWER'
    if (!isReady) this.callOffPairing()
    else this.ready = this.ready.includes(opponentOf(seat)) ? undefined : [seat]
    return null
  }

  /** Until both are ready, whatever ends one's stay ends the other's, who then seeks again. */
  private callOffPairing(): void {
    if (this.ready) this.seats.places.fill(null)
  }
}
