// The two games behind one face, so that a room need not know which it holds.
import type { InARow, Minesweeper, Move, Score } from 'gridplay'
import { GameError } from '../../core/error'
import type { MoveResult } from '../../core/types'
import type { GameName } from '../../protocol/games'
import type { Action, GameMove, Outlook, RoomRefusal, Snapshot, TeamScore } from '../../protocol/messages'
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
  readonly game: InARow
  /** The seat to move, while the game goes on. */
  turn(): number | null
  /** Whether it has had a whole turn. */
  hasMoved(seat: number): boolean
  hasScore(): boolean
  outlook(): Outlook
  /** What a snapshot holds for a client to read the game by. */
  transcript(): Pick<Snapshot, 'moves' | 'names'>
  agreeDraw(): void
  forfeit(seat: number, reason: ForfeitReason): void
  /** This game again, with nothing scored. */
  restart(): void
  /** Goes on from a score of nil. */
  clearScore(): void
}

/** A saved game with no mines yet, and the first reveal that is asked of it. */
export interface Unlaid {
  save: string
  reveal: Move
  /** The room's start cell, if it has one. */
  start?: Move
}

/** What a game adds where its first move has to search for a board. */
export interface Generator {
  /** What to search from, if this action is that move. */
  unlaid(action: Action): Unlaid | undefined
  /** Goes on from the save that the search gave. */
  lay(save: string): void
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
  /** Null where no board is searched for. */
  readonly generator: Generator | null
  /** How many cells are read at each change, beside those that change. */
  readonly cellsRead: number
  /** The options that give the game on the board again. They are a secret until it is over. */
  roundOptions(): AnyGame['options']
  isOver(): boolean
  /** Plays the move, or says why not. */
  move(seat: number, move: GameMove): RoomRefusal | null
  /** Whether this move draws random numbers, so that replaying it might give another board. */
  laysMines(move: GameMove): boolean
  /** Why nothing that this seat regrets can be taken back, if so. */
  undoRefusal(seat: number): RoomRefusal | null
  undo(seat: number): void
  rematch(): void
  /** Has this game, and those that follow, record by this clock. */
  useClock(now: () => number): void
  toJSON(): StoredMatch
}

export const refusalOf = (result: MoveResult) => (result.ok ? null : result.code)

export const noSuchMove = (match: Match, move: Action) =>
  new GameError('INVALID_ARGUMENT', `${move.type} is not a move of ${match.name}`)
