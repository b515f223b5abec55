import type { Level } from 'gridplay'
import type { Action, GameMove, Pending, RoomRefusal } from '../../protocol/messages'
import { deadlineOf } from './clock'
import type { Entry, ForfeitReason } from './entries'
import type { Match, StoredMatch } from './match'
import { MATCHES } from './matches'
import { Pairing, type Seeker } from './pairing'
import { computerSeat, isConnected, opponentOf, Seats, type StoredSeats } from './seats'
import { type StoredTiming, Timing } from './timing'

/** All of a room but its match. An earlier version of the format may lack any optional field. */
interface Arrangement extends StoredSeats, StoredTiming {
  pending?: Pending | null
  moves?: number
  round?: number
  counts?: boolean
  listed?: boolean
  ready?: number[]
  seeker?: Seeker
  recordedAt?: number
  awaited?: number
  nonce?: string
}

export type StoredRoom = Arrangement & { match: StoredMatch }

/** A game, its players and what they have agreed. The same entries always give the same room, on any server. */
export class HostedRoom {
  readonly seats: Seats
  readonly timing: Timing
  readonly pairing: Pairing
  readonly listed: boolean | undefined
  /** Tells this room from an expired one of the same name. */
  readonly nonce: string | undefined
  pending: Pending | null
  /** Moves in this round, undone ones included. */
  moves: number
  /** How many games came before this one. */
  round: number
  /** Whether results count, as they do on the clock or for `onGameEnd`: an end is final, and a leaver loses. */
  counts: boolean
  /** The seat that was empty or away when the other at last replied. It is not held to the game until it is back. */
  awaited: number | undefined
  /** In a recorded game: the time of the latest entry, which is the only time that the game is told. */
  private recordedAt: number | undefined
  /** Set by an entry whose outcome is random: the log must then hold the outcome instead of the entry. */
  needsCheckpoint = false

  constructor(
    readonly match: Match,
    stored: Arrangement,
  ) {
    this.seats = new Seats(stored)
    this.timing = new Timing(stored)
    this.pairing = new Pairing(this.seats, stored.ready, stored.seeker)
    this.listed = stored.listed
    this.nonce = stored.nonce
    this.pending = stored.pending ?? null
    this.moves = stored.moves ?? 0
    this.round = stored.round ?? 0
    this.counts = stored.counts ?? false
    this.awaited = stored.awaited
    this.recordedAt = stored.recordedAt
    if (this.recordedAt !== undefined) match.useClock(() => this.recordedAt!)
  }

  static load(stored: StoredRoom): HostedRoom {
    return new HostedRoom(MATCHES[stored.match.game].load(stored.match), stored)
  }

  toJSON(): StoredRoom {
    const { match, seats, timing, pairing, listed, nonce, pending, moves, round, counts, awaited, recordedAt } = this
    const parts = { match: match.toJSON(), ...seats.toJSON(), ...timing.toJSON(), ...pairing.toJSON() }
    return { ...parts, listed, nonce, pending, moves, round, counts, awaited, recordedAt }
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
  deadline(): number | undefined {
    const [flag, graceEnds] = [deadlineOf(this.timing.clock), this.seats.leavers[0]?.graceEnds]
    return graceEnds !== undefined && this.counts && this.isUnderway() ? Math.min(graceEnds, flag ?? Infinity) : flag
  }

  /** The seat of a computer player that owes a move or an answer. */
  computerToAct(): number | null {
    const seat = this.seats.ofComputer()
    return seat && (this.pending || this.match.duel!.turn() === seat) ? seat : null
  }

  /** Whether the game's recording now holds this move, though it was refused. */
  hasRecorded(action: Action, refusal: RoomRefusal): boolean {
    return this.recordedAt !== undefined && 'col' in action && refusal !== 'NOT_YOUR_TURN' && refusal !== 'GAME_OVER'
  }

  /** A refusal, like an error, leaves the room as it was, but for its recording. */
  apply(entry: Entry): RoomRefusal | null {
    const at = ('at' in entry && entry.at) || 0
    if (this.recordedAt !== undefined) this.recordedAt = Math.max(this.recordedAt, at)
    const refusal = this.change(entry, at)
    if (!refusal) this.limitTurn(at)
    return refusal
  }

  private change(entry: Entry, at: number): RoomRefusal | null {
    const { seats } = this
    switch (entry.type) {
      case 'act': {
        const refusal = this.act(entry.seat, entry.action, at)
        if (!refusal) seats.remember(entry.seat, entry.member, entry.seq)
        return refusal
      }
      case 'computer':
        return this.act(entry.seat, entry.action, at)
      case 'sit': {
        const { seat, holder, user, server } = entry
        seats.sit(seat, { holder, user, servers: [server], connectedAt: at, acts: [] }, this.match.duel === null)
        if (!entry.isBack) this.timing.turn = undefined
        break
      }
      case 'leave':
        seats.leave(entry.seat, entry.graceEnds)
        this.pending = null
        this.pairing.callOff()
        break
      case 'presence':
        seats.notePresence(entry)
        if (!seats.isPresent(entry.seat)) this.pairing.callOff()
        break
      case 'forfeit':
        this.forfeit(entry.seat, entry.reason, at)
        break
      case 'excuse':
        this.timing.excuse(entry.from, entry.to)
        break
      case 'begin':
        this.awaited = undefined
        this.startTurn(at)
        break
      case 'newSeries':
        if (this.match.isOver()) this.nextGame()
        this.match.duel!.clearScore()
        seats.former = []
        break
      case 'count':
        this.counts = true
    }
    return null
  }

  private act(seat: number, action: Action, at: number): RoomRefusal | null {
    const { pending } = this
    switch (action.type) {
      case 'requestUndo':
        return this.match.undoRefusal(seat) ?? this.ask('undo', seat, at)
      case 'rematch':
        return this.ask('rematch', seat, at)
      case 'offerDraw':
        return this.ask('draw', seat, at)
      case 'answerUndo':
        return pending?.kind === 'undo' ? this.answer(pending, seat, action.accept, at) : 'NOTHING_TO_UNDO'
      case 'answerRematch':
        return pending?.kind === 'rematch' ? this.answer(pending, seat, action.accept, at) : 'NOTHING_TO_ANSWER'
      case 'answerDraw':
        return pending?.kind === 'draw' ? this.answer(pending, seat, action.accept, at) : 'NOTHING_TO_ANSWER'
      case 'claim':
        return this.claim(seat, at)
      case 'addComputer':
        return this.addComputer(opponentOf(seat), action.level)
      case 'ready':
      case 'giveUp':
        return this.pairing.answer(seat, action.type === 'ready')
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
    // A clock times turns, and one may have several pieces.
    if (duel?.turn() !== seat) this.startTurn(at, true)
    return null
  }

  /** To ask for the rematch or the draw that another has offered is to accept it. */
  private ask(kind: Pending['kind'], seat: number, at: number): null {
    const isAgreed = kind !== 'undo' && this.pending?.kind === kind && this.pending.seat !== seat
    if (isAgreed || !this.needsConsent(seat)) this.grant({ kind, seat }, at)
    else this.pending = { kind, seat }
    return null
  }

  /** An opponent has a say even while away. A team-mate who is away does not hold up the others. */
  private needsConsent(asker: number): boolean {
    const { seats, match } = this
    return seats.taken().some((seat) => seat !== asker && (match.duel !== null || isConnected(seats.at(seat)!)))
  }

  /** Anyone may say no, the asker too. */
  private answer(pending: Pending, seat: number, accept: boolean, at: number): RoomRefusal | null {
    if (!accept) this.pending = null
    else if (pending.seat === seat) return 'NOT_YOUR_TURN'
    else this.grant(pending, at)
    return null
  }

  // A pending request is still good, because every move cancels it.
  private grant({ kind, seat }: Pending, at: number): void {
    if (kind === 'rematch') return this.nextGame()
    if (kind === 'draw') this.match.duel!.agreeDraw()
    else this.match.undo(seat)
    this.pending = null
    this.startTurn(at)
  }

  private addComputer(seat: number, computer: Level): null {
    this.seats.sit(seat, computerSeat(computer), false)
    this.pairing.close()
    return null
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
    this.startTurn(at)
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
    this.awaited = undefined
    this.seats.leavers = []
    this.timing.reset()
  }

  private startTurn(at: number, hasMoved = false): void {
    if (this.timing.isLimited()) this.timing.startTurn(this.isUnderway() ? this.match.duel!.turn() : null, at, hasMoved)
  }

  private limitTurn(at: number): void {
    const { timing, match, seats } = this
    if (!timing.isLimited() || !match.duel) return
    // To leave and come back buys no time.
    if (seats.firstFree()) return
    const seat = this.pairing.isOpen() || seats.ofComputer() ? null : match.duel.turn()
    timing.limitTurn(seat, seat !== null && !match.duel.hasMoved(seat), at)
  }
}
