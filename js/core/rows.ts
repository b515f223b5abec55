import { digitAt, type Digits } from './move-result'
import type { Grid } from './types'

/** The cells of a snapshot. Only rows that changed are read again, so Vue can skip the others. */
export class Rows<Cell> {
  private readonly rows: (readonly Cell[])[] = []
  private readonly stale: Uint8Array

  /** `palette` has the cell for each digit that the engine gives. */
  constructor(
    rows: number,
    private readonly cols: number,
    private readonly palette: readonly Cell[],
  ) {
    this.stale = new Uint8Array(rows).fill(1)
  }

  /** Notes that the cells from `first` to `last` changed. */
  touch(first: number, last: number): void {
    this.stale.fill(1, Math.floor(first / this.cols), Math.floor(last / this.cols) + 1)
  }

  read(looks: (start: number, end: number) => Digits): Grid<Cell>['cells'] {
    const { rows, cols, stale, palette } = this
    for (let first = stale.indexOf(1); first >= 0; first = stale.indexOf(1, first)) {
      let end = first
      while (stale[end]) stale[end++] = 0
      const digits = looks(first * cols, end * cols)
      for (let row = first, index = 0; row < end; row++) {
        // oxlint-disable-next-line unicorn/no-new-array -- several times faster than Array.from
        const cells = new Array<Cell>(cols)
        for (let col = 0; col < cols; col++) cells[col] = palette[digitAt(digits, index++)] as Cell
        rows[row] = Object.freeze(cells)
      }
    }
    return Object.freeze(rows.slice())
  }
}
