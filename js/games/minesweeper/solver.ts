// The solver's answers, and how they are read from what Rust writes.
import { digitAt } from '../../core/move-result'
import type { Move } from '../../core/types'

/** The chance of a mine in each cell. */
export interface Probabilities {
  /** By flat index; 0 for an open cell. A value is exactly 0 or 1 only where that is proven. */
  readonly values: Float64Array
  /** `false` if the position was past the bound on work, so that some values are estimates. */
  readonly exact: boolean
}

/** A move that the rules allow, and why to make it. */
export interface Hint extends Move {
  /** `unflag` means that the cell to open has a flag on it. */
  readonly action: 'reveal' | 'flag' | 'unflag'
  /** Whether the move cannot be wrong. If not, it is the best guess. */
  readonly certain: boolean
  /** The chance of a mine in the cell. */
  readonly mineProbability: number
  /** The flat indexes of the open cells that force a certain move, in ascending order. */
  readonly because: number[]
  /** Whether the move also follows from the number of mines left. `because` may then be empty. */
  readonly usesMineCount: boolean
  /** The flat indexes of the closed cells, flagged or not, that the same reasons show to be mines, in ascending order. */
  readonly mines: number[]
}

const EARLIER = 2
const NEW = 3
const SEPARATOR = ' '
const FLOAT_DIGITS = 16
const float = new DataView(new ArrayBuffer(8))

export function floatAt(digits: string, start: number): number {
  for (let byte = 0, at = start; byte < 8; byte++, at += 2) {
    float.setUint8(byte, digitAt(digits, at) * 16 + digitAt(digits, at + 1))
  }
  return float.getFloat64(0)
}

/** Reads what `src/minesweeper/answers.rs` writes. */
export function toProbabilities(digits: string): Probabilities {
  const values = new Float64Array(digits.indexOf(SEPARATOR) - 1)
  let next = values.length + 2
  let last = 0
  for (let cell = 0; cell < values.length; cell++) {
    const code = digitAt(digits, cell + 1)
    if (code === NEW) {
      last = floatAt(digits, next)
      next += FLOAT_DIGITS
    }
    values[cell] = code < EARLIER ? code : last
  }
  return { values, exact: digitAt(digits, 0) === 1 }
}

type HintFields = [number, number, Hint['action'], boolean, string, number[], boolean, number[]]

/** Reads what `src/minesweeper/answers.rs` writes. */
export function toHint(json: string): Hint | null {
  const fields = JSON.parse(json) as HintFields | null
  if (!fields) return null
  const [row, col, action, certain, risk, because, usesMineCount, mines] = fields
  const mineProbability = floatAt(risk, 0)
  for (const cells of [because, mines]) cells.sort((a, b) => a - b)
  return { row, col, action, certain, mineProbability, because, usesMineCount, mines }
}
