// On the wire a cell is one character, its face. A question mark goes beside the faces, so that a client that knows
// of none shows the cell as hidden.
import type { Cell } from 'gridplay'
import { faceOf } from '../games/minesweeper/faces'

export type AnyCell = Cell | number
export type Cells = readonly (readonly AnyCell[])[]

const [HIDDEN, QUESTIONED] = ['H', 'Q']

/** Some cells, in order of flat index. */
export interface Faces {
  faces: string
  questioned?: number[]
}

function append(list: Faces, index: number, cell: AnyCell): void {
  const face = typeof cell === 'number' ? String(cell) : faceOf(cell)
  if (face === QUESTIONED) (list.questioned ??= []).push(index)
  list.faces += face === QUESTIONED ? HIDDEN : face
}

/** Returns what gives a cell's face, from its place in the list and its flat index. */
export function faceReader({ faces, questioned }: Faces): (position: number, index: number) => string {
  const marked = new Set(questioned)
  return (position, index) => (marked.has(index) ? QUESTIONED : faces[position]!)
}

export function facesOf(cells: Cells): Faces {
  const list: Faces = { faces: '' }
  for (const row of cells) for (const cell of row) append(list, list.faces.length, cell)
  return list
}

/** The cells that differ between two boards of one size. Rows that the boards share are not read. */
export function differences(before: Cells, after: Cells): Faces & { changed: number[] } {
  const list = { changed: [] as number[], faces: '' }
  for (let row = 0; row < after.length; row++) {
    const old = before[row]!
    const cells = after[row]!
    if (old === cells) continue
    for (let col = 0; col < cells.length; col++) {
      if (old[col] === cells[col]) continue
      list.changed.push(row * cells.length + col)
      append(list, row * cells.length + col, cells[col]!)
    }
  }
  return list
}
