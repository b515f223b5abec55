import type { InARow, InARowSettings, InARowState, Player, Score } from 'gridplay'
import type { GameMove, RoomRefusal, RoomTable } from '../../protocol/messages'
import type { ForfeitReason } from './entries'
import { type Duel, type Match, noSuchMove, refusalOf, type StoredMatch } from './match'
import { opponentOf } from './seats'

/** Ends that a player chose or let happen, which no take-back reaches. */
const CONCESSIONS: InARowState['endReason'][] = ['resigned', 'timeout', 'abandoned']

/** A seat's number is its player's. */
export class InARowMatch implements Match, Duel {
  readonly name = 'in-a-row'
  readonly teamScore = null
  readonly duel: Duel = this
  /** Finding them reads the whole board, so it is done once for each position, not for each view of it. */
  private fouls?: { state: InARowState; moves: RoomTable['forbidden'] }

  constructor(
    readonly game: InARow,
    private earlierScore?: Score,
  ) {}

  get options(): InARowSettings {
    return this.game.options
  }

  get state(): InARowState {
    const { state } = this.game
    if (!this.earlierScore) return state
    const [{ wins, draws }, earlier] = [state.score, this.earlierScore]
    const score: Score = { wins: [wins[0] - earlier.wins[0], wins[1] - earlier.wins[1]], draws: draws - earlier.draws }
    return { ...state, score }
  }

  roundOptions(): InARowSettings {
    return { ...this.options, firstPlayer: this.game.state.starter }
  }

  isOver(): boolean {
    return this.game.state.status !== 'playing'
  }

  move(seat: number, move: GameMove): RoomRefusal | null {
    if (move.type === 'resign') return refusalOf(this.game.resign(seat as Player))
    if (move.type !== 'play' && move.type !== 'drop' && move.type !== 'pass') throw noSuchMove(this, move)
    if (this.turn() === opponentOf(seat)) return 'NOT_YOUR_TURN'
    if (move.type === 'play') return refusalOf(this.game.play(move.row, move.col))
    return refusalOf(move.type === 'drop' ? this.game.drop(move.col) : this.game.pass())
  }

  laysMines(): boolean {
    return false
  }

  undoSteps(seat: number): number | RoomRefusal {
    if (CONCESSIONS.includes(this.game.state.endReason)) return 'GAME_OVER'
    return this.game.stepsToTurn(seat as Player, false) || 'NOTHING_TO_UNDO'
  }

  /** The players take turns to open. */
  rematch(): void {
    this.game.nextRound({ firstPlayer: opponentOf(this.game.state.starter) as Player })
  }

  useClock(now: () => number): void {
    this.game.useClock(now)
  }

  turn(): number | null {
    return this.isOver() ? null : this.game.state.turn
  }

  hasMoved(seat: number): boolean {
    return this.game.stepsToTurn(seat as Player, false) > 0
  }

  hasScore(): boolean {
    const { wins, draws } = this.state.score
    return wins[0] + wins[1] + draws > 0
  }

  forbidden(): RoomTable['forbidden'] {
    if (this.options.fouls === 'none') return undefined
    const { state } = this.game
    if (this.fouls?.state !== state) {
      const moves = this.game.forbiddenMoves()
      this.fouls = { state, moves: moves.length > 0 ? moves : undefined }
    }
    return this.fouls.moves
  }

  forfeit(seat: number, reason: ForfeitReason): void {
    this.game.forfeit(seat as Player, reason)
  }

  // It is an entry of the log, so the moves after it must be judged as those before it were.
  restart(): void {
    this.game.wipe()
  }

  // The game cannot drop its score and keep its position.
  clearScore(): void {
    this.earlierScore = this.game.state.score
  }

  toJSON(): StoredMatch {
    return { game: this.name, save: this.game.save(), earlierScore: this.earlierScore }
  }
}
