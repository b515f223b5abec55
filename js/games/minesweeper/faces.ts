// How a cell can look. The server and the client import this too, so it needs no engine.
import type { Cell } from './types'

const closed = (kind: Cell['kind']): Cell => ({ kind, adjacent: 0 })

/** By the letter that `ascii()` draws, in the order of the engine's `Face::code`. Equal cells are one object. */
const BY_FACE: Record<string, Cell> = {
  ...Object.fromEntries(Array.from({ length: 9 }, (_, adjacent) => [adjacent, { kind: 'open', adjacent }])),
  H: closed('hidden'),
  M: closed('mine'),
  F: closed('flagged'),
  X: closed('exploded'),
  Q: { ...closed('hidden'), questioned: true },
  W: closed('wrong-flag'),
}

export const FACES = Object.keys(BY_FACE).join('')
export const CELLS: readonly Cell[] = Object.values(BY_FACE).map((cell) => Object.freeze(cell))

export const cellOf = (face: string): Cell => BY_FACE[face] as Cell

/** It compares fields, as the cell may come from another bundle's copy of the table. */
export function faceOf({ kind, adjacent, questioned }: Cell): string {
  if (kind === 'open') return String(adjacent)
  return FACES.charAt(CELLS.findIndex((cell) => cell.kind === kind && cell.questioned === questioned))
}
