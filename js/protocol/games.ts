import { cellOf } from '../games/minesweeper/faces'
import type { AnyCell } from './faces'

/** What both ends know of a game. It holds no rule, so that a client needs no engine. */
interface WireGame {
  /** The fewest and the most seats in a room. */
  readonly seats: readonly [number, number]
  /** Whether the seats play together, rather than against each other. */
  readonly isTeam: boolean
  cellOf(face: string): AnyCell
}

/** The games that a room can hold. */
export type GameName = 'in-a-row' | 'minesweeper'

export const GAMES: Record<GameName, WireGame> = {
  'in-a-row': { seats: [2, 2], isTeam: false, cellOf: Number },
  minesweeper: { seats: [1, 8], isTeam: true, cellOf },
}
