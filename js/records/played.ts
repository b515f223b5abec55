// What a file can tell of a game.
import type { AnyInARow, InARowSettings, Move, Player } from 'gridplay'
import { GameError } from '../core/error'
import { type Colour, colourOf, other, type Ply, type Result, type Stone, type Transcript } from './transcript'

export interface Played {
  options: InARowSettings
  /** The player who is Black. */
  starter: Player
  setUp: Stone[]
  /** Who moved first. */
  turn: Colour
  plies: Ply[]
  result?: Result
}

/** What of a game's start no file can hold: colours take turns there, and a set-up is its stones and who moves. */
export function lackOf({ options, state }: AnyInARow): string | undefined {
  if (options.opening !== 'free') return `a game with opening '${options.opening}'`
  if (state.piecesLeft !== undefined) return `a game with variant '${options.variant}'`
  return state.activeBoard ? 'a set-up with an activeBoard' : undefined
}

/** The round on the board, up to its last move that is not undone. */
export function played(game: AnyInARow): Played {
  const { starter, status, winner, endReason } = game.state

  const start = game.clone()
  start.restart()
  const setUp = start.state.cells.flatMap((cells, row) =>
    cells.flatMap((player, col) => (player ? [{ row, col, colour: colourOf(player, starter) }] : [])),
  )
  const turn = colourOf(start.state.turn, starter)
  const lack = lackOf(start)
  start.dispose()
  if (lack) throw new GameError('INVALID_BOARD', `SGF and PSQ cannot hold ${lack}; keep its save()`)

  // Only the notation tells where a pass stood.
  const moves: (Move | null)[] = game.moves()
  for (const [index, name] of game.notation().split(' ').entries()) if (name === 'pass') moves.splice(index, 0, null)
  const plies = moves.map((move, index) => ({ colour: index % 2 === 0 ? turn : other(turn), move }))

  const reason = (['resigned', 'timeout', 'abandoned', 'agreed'] as const).find((known) => known === endReason)
  const result = status === 'playing' ? undefined : { winner: winner && colourOf(winner, starter), reason }
  return { options: game.options, starter, setUp, turn, plies, result }
}

/** Whether a round begins as its file does. Another starter, given to `nextRound`, turns the colours of a set-up round. */
export function startsAlike(round: Played, file: Transcript): boolean {
  const stones = ({ setUp }: Played | Transcript) =>
    setUp
      .map(({ row, col, colour }) => [row, col, colour].join())
      .sort()
      .join(' ')
  return stones(round) === stones(file) && round.turn === file.turn
}
