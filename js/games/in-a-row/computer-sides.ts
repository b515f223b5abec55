// The sides that computer players hold, for which nobody else may move. No clone or save knows of them.
import type { Player } from './types'

const sidesByGame = new WeakMap<object, Set<{ player: Player }>>()

/** Holds a side of the game behind `source`, and returns the function that frees it. */
export function holdSide(source: object, player: Player): () => void {
  const [sides, side] = [sidesByGame.get(source) ?? new Set<{ player: Player }>(), { player }]
  sidesByGame.set(source, sides.add(side))
  return () => void sides.delete(side)
}

export function isAnyHeld(source: object, test: (player: Player) => boolean): boolean {
  const sides = sidesByGame.get(source)
  return sides !== undefined && [...sides].some(({ player }) => test(player))
}
