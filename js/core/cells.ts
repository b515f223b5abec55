import type { Move } from './types'

/** The cell with a flat index. */
export function toMove(index: number, cols: number): Move {
  return Object.freeze({ row: Math.floor(index / cols), col: index % cols })
}
