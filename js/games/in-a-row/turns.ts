import type { AnyInARow } from './rules'

/**
 * How many steps away the start of a player's previous or next turn is. Back, that is 0 if they had none. Forward, it is
 * all the undone steps if none of them leads to one.
 */
export function stepsToTurn(game: AnyInARow, player: number, direction: 'undo' | 'redo'): number {
  return game.read().call((handle) => handle.stepsToTurn(player, direction === 'redo'))
}
