// The two games behind one face, so that a room need not know which it holds.
import type { InARow, Minesweeper, Score } from 'gridplay'
import { GameError } from '../../core/error'
import type { MoveResult } from '../../core/types'
import type { GameName } from '../../protocol/games'
import type { GameMove, RoomRefusal, RoomTable, TeamScore } from '../../protocol/messages'
import type { ForfeitReason } from './entries'

type AnyGame = InARow | Minesweeper

/** A match as a checkpoint stores it. It is a secret: `save` holds the mines. */
export interface StoredMatch {
  game: GameName
  save: string
  teamScore?: TeamScore
  /** The part of the game's score that other players made. */
  earlierScore?: Score
  /** Where the mines of a no-guess board are to be laid around. */
  start?: { row: number; col: number }
}

/** What a game adds where two seats play against each other. */
export interface Duel {
  /** The seat to move, while the game goes on. */
  turn(): number | null
  hasMoved(seat: number): boolean
  hasScore(): boolean
  forbidden(): RoomTable['forbidden']
  forfeit(seat: number, reason: ForfeitReason): void
  /** This game again, with nothing scored. */
  restart(): void
  /** Goes on from a score of nil. */
  clearScore(): void
}

/** A game in a room, and the rounds before it. */
export interface Match {
  readonly name: GameName
  readonly game: AnyGame
  /** What the players are shown, which may differ from the game's own. */
  readonly options: AnyGame['options']
  readonly state: AnyGame['state']
  readonly teamScore: TeamScore | null
  /** Null where the seats play together. */
  readonly duel: Duel | null
  /** The options that give the game on the board again. They are a secret until it is over. */
  roundOptions(): AnyGame['options']
  isOver(): boolean
  /** Plays the move, or says why not. */
  move(seat: number, move: GameMove): RoomRefusal | null
  /** Whether this move draws random numbers, so that replaying it might give another board. */
  laysMines(move: GameMove): boolean
  /** How many steps take back what this seat regrets, or why none can. */
  undoSteps(seat: number): number | RoomRefusal
  rematch(): void
  /** Has this game, and those that follow, record by this clock. */
  useClock(now: () => number): void
  toJSON(): StoredMatch
}

export const refusalOf = (result: MoveResult) => (result.ok ? null : result.code)

export const noSuchMove = (match: Match, move: GameMove) =>
  new GameError('INVALID_ARGUMENT', `${move.type} is not a move of ${match.name}`)
