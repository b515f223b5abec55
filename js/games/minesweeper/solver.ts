// The solver's answers, and how they are read from what Rust writes.
import { toMove } from '../../core/cells'
import { digitAt, type Digits } from '../../core/move-result'
import type { Move } from '../../core/types'
import { fromValue, type Value } from '../../runtime/binding'
import type { AnyMinesweeper } from './rules'

/** The chance of a mine in each cell. */
export interface Probabilities {
  /** By flat index; 0 for an open cell. A value is exactly 0 or 1 only where that is proven. */
  readonly values: Float64Array
  /** `false` if the position was past the bound on work, so that some values are estimates. */
  readonly exact: boolean
}

/** The reasoning behind a hint. `explainHint`, from `gridplay/boards`, puts it into words. */
export interface HintReason {
  /**
   * "The number" is the first of `numbers`, which then touches the cell.
   *
   * - `start`: the first cell is promised to be safe.
   * - `guess`: nothing is certain.
   * - `satisfied`: the number has all its mines, which are `mines`.
   * - `crowded`: the number has only as many closed neighbours as it needs mines.
   * - `overlap`: the second number limits the mines on the cells that it shares with the number.
   * - `chain`: several other numbers limit them.
   * - `contradiction`: the opposite would break the numbers.
   * - `mine-count`: it takes `total`.
   */
  readonly kind: 'start' | 'guess' | 'satisfied' | 'crowded' | 'overlap' | 'chain' | 'contradiction' | 'mine-count'
  /** The cells of `because`, each with the number that it shows. */
  readonly numbers: (Move & { readonly adjacent: number })[]
  /** Those of the hint's `mines` that the reasoning counts. */
  readonly mines: number[]
  /** The number of mines on the board. */
  readonly total: number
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
  /** The kind of reasoning, and the numbers that it rests on. */
  readonly reason: HintReason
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

type HintFields = [number, number, Hint['action'], boolean, number, number[], boolean, number[], HintReason['kind']]

/** Reads what `src/minesweeper/answers.rs` writes. */
export function toHint(answer: Value, game: AnyMinesweeper): Hint | null {
  const fields = fromValue<HintFields | null>(answer)
  if (!fields) return null
  const [row, col, action, certain, mineProbability, because, usesMineCount, mines, kind] = fields
  const { cells, cols, mines: total } = game.state
  const numbers = because
    .map((cell) => toMove(cell, cols))
    .map((at) => ({ ...at, adjacent: cells[at.row]![at.col]!.adjacent }))
  for (const list of [because, mines]) list.sort((a, b) => a - b)
  const around = kind === 'satisfied' && game.neighbours(numbers[0]!.row, numbers[0]!.col)
  const counted = mines.filter((mine) => !around || around.some((at) => at.row * cols + at.col === mine))
  const reason = { kind, numbers, mines: counted, total }
  return { row, col, action, certain, mineProbability, because, usesMineCount, mines, reason }
}
