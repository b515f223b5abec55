// On the wire a cell is one character, its face.
import type { Cell } from 'gridplay'

export type AnyCell = Cell | number
export type Cells = readonly (readonly AnyCell[])[]

const CLOSED_FACES = { hidden: 'H', flagged: 'F', mine: 'M', exploded: 'X', 'wrong-flag': 'W' } as const

export function faceOf(cell: AnyCell): string {
  if (typeof cell === 'number') return String(cell)
  return cell.kind === 'open' ? String(cell.adjacent) : CLOSED_FACES[cell.kind]
}

// One object for each face, as in the games' own snapshots.
const MINESWEEPER_CELLS: Record<string, Cell> = Object.fromEntries(
  [
    ...Array.from({ length: 9 }, (_, adjacent) => ({ kind: 'open', adjacent }) as Cell),
    ...Object.keys(CLOSED_FACES).map((kind) => ({ kind, adjacent: 0 }) as Cell),
  ].map((cell) => [faceOf(cell), Object.freeze(cell)]),
)

export const minesweeperCell = (face: string): Cell => MINESWEEPER_CELLS[face]!

/** The cells that differ between two boards of one size. Rows that the boards share are not read. */
export function differences(before: Cells, after: Cells): { changed: number[]; faces: string } {
  const changed: number[] = []
  let faces = ''
  for (let row = 0; row < after.length; row++) {
    const old = before[row]!
    const cells = after[row]!
    if (old === cells) continue
    for (let col = 0; col < cells.length; col++) {
      if (old[col] === cells[col]) continue
      changed.push(row * cells.length + col)
      faces += faceOf(cells[col]!)
    }
  }
  return { changed, faces }
}
