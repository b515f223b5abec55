// The solver's answers, and how they are read from what Rust writes.
import { digitAt, type Digits } from '../../core/move-result'
import type { Move } from '../../core/types'
import { fromValue, type Value } from '../../runtime/binding'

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
const END = 4
const float = new DataView(new ArrayBuffer(8))

/** Reads what `src/minesweeper/answers.rs` writes. */
export function toProbabilities(digits: Digits): Probabilities {
  let next = 1
  while (digitAt(digits, next++) !== END);
  const values = new Float64Array(next - 2)
  for (let cell = 0, last = 0; cell < values.length; cell++) {
    const code = digitAt(digits, cell + 1)
    if (code === NEW) {
      for (let byte = 0; byte < 8; byte++) float.setUint8(byte, digitAt(digits, next++) * 16 + digitAt(digits, next++))
      last = float.getFloat64(0)
    }
    values[cell] = code < EARLIER ? code : last
  }
  return { values, exact: digitAt(digits, 0) === 1 }
}

type HintFields = [number, number, Hint['action'], boolean, number, number[], boolean, number[]]

/** Reads what `src/minesweeper/answers.rs` writes. */
export function toHint(answer: Value): Hint | null {
  const fields = fromValue<HintFields | null>(answer)
  if (!fields) return null
  const [row, col, action, certain, mineProbability, because, usesMineCount, mines] = fields
  for (const cells of [because, mines]) cells.sort((a, b) => a - b)
  return { row, col, action, certain, mineProbability, because, usesMineCount, mines }
}
