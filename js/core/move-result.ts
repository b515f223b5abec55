// Reads the result of a move as `src/crossing.rs` writes it.
import type { MoveResult, Refusal } from './types'

/** Numbers below 64 in bulk: as text from the addon, and as bytes from wasm. */
export type Digits = string | Uint8Array

/** The only cell that changed, the name of a refusal, or runs of changed cells. */
export type Moved = number | Digits

const RUN_DIGITS = 6
const LENGTH_BITS = 9

/** The value of a digit in base 64, which counts up from `0`. */
export function digitAt(digits: Digits, index: number): number {
  return (typeof digits === 'string' ? digits.charCodeAt(index) : (digits[index] as number)) - 48
}

/** A run has 31 bits, so its first digit is `0` or `1`. A refusal starts with a letter. */
export function isRefusal(moved: Moved): moved is Refusal {
  return typeof moved === 'string' && digitAt(moved, 0) > 1
}

/** Visits each run of changed cells in ascending order, with its first and last cell. */
export function forEachRun(moved: Moved, visit: (first: number, last: number) => void): void {
  if (typeof moved === 'number') return visit(moved, moved)
  const runs = new Uint32Array(moved.length / RUN_DIGITS)
  for (let run = 0, index = 0; run < runs.length; run++) {
    let bits = 0
    for (const end = index + RUN_DIGITS; index < end; index++) bits = (bits << 6) | digitAt(moved, index)
    runs[run] = bits
  }
  for (const bits of runs.sort()) visit(bits >> LENGTH_BITS, (bits >> LENGTH_BITS) + (bits % (1 << LENGTH_BITS)))
}

export function toMoveResult(moved: Moved): MoveResult {
  if (typeof moved === 'number') return { ok: true, changed: [moved] }
  if (isRefusal(moved)) return { ok: false, code: moved }
  let changed: number[] | undefined
  return {
    ok: true,
    get changed() {
      return (changed ??= listCells(moved))
    },
  }
}

function listCells(moved: Moved): number[] {
  const cells: number[] = []
  forEachRun(moved, (first, last) => {
    for (let cell = first; cell <= last; cell++) cells.push(cell)
  })
  return cells
}
