// The two games behind one face, so that a room need not know which it holds.
import type { InARow, Minesweeper } from 'gridplay'
import { GameError } from '../../checks/error'
import type { GameName } from '../../protocol/games'
import type { GameMove, TeamScore, RoomRefusal } from '../../protocol/messages'
import type { MoveResult } from '../../game/types'

/** A match as a checkpoint stores it. It is a secret: `save` holds the mines. */
export interface StoredMatch {
  game: GameName
  save: string
  teamScore?: TeamScore
}

/** A game in a room, and the rounds before it. */
export interface Match {
  readonly name: GameName
  readonly game: InARow | Minesweeper
  /** Whether the seats play together, rather than against each other. */
  readonly isTeam: boolean
  readonly teamScore: TeamScore | null
  /** Plays the move, or says why not. */
  move(seat: number, move: GameMove): RoomRefusal | null
  /** Whether this move draws random numbers, so that replaying it might give another board. */
  laysMines(move: GameMove): boolean
  /** How many steps take back what this seat regrets, or why none can. */
  undoSteps(seat: number): number | RoomRefusal
  rematch(): void
  toJSON(): StoredMatch
}

export const refusalOf = (result: MoveResult) => (result.ok ? null : result.code)

export const noSuchMove = (match: Match, move: GameMove) =>
  new GameError('INVALID_ARGUMENT', `${move.type} is not a move of ${match.name}`)
