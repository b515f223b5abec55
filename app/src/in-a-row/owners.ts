// Whose pieces moves are. Turns need not alternate, pieces may vanish, and sides may be swapped.
import type { InARow, Move, Player } from 'gridplay'

/** For each of the game's `moves()`. */
export function ownersOf(game: InARow): Player[] {
  const { cells, openingPhase } = game.state
  const steps = game.history().filter(({ kind, undone }) => kind === 'play' && !undone)
  return steps.map(({ row, col, player }) => (openingPhase === undefined ? player : cells[row!]![col!]) as Player)
}

/** For moves that are still to come. */
export function ownersAhead(game: InARow, line: readonly Move[]): Player[] {
  const copy = game.clone()
  for (const { row, col } of line) copy.play(row, col)
  const owners = ownersOf(copy).slice(game.state.moveCount)
  copy.dispose()
  return owners
}
