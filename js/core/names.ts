import type { Size } from './types'

/** A cell's name is its column's and then its row's. With gravity, the rows' are empty. */
export interface Names {
  cols: string[]
  rows: string[]
}

/** Takes apart the names that the engine gives to cells. */
export function namesOf(game: {
  options: Size & { gravity: boolean }
  cellName(row: number, col: number): string
}): Names {
  const { rows, cols, gravity } = game.options
  const rowNames = Array.from({ length: rows }, (_, row) => (gravity ? '' : game.cellName(row, 0).replace(/\D/g, '')))
  const colNames = Array.from({ length: cols }, (_, col) => game.cellName(0, col).replace(rowNames[0]!, ''))
  return { cols: colNames, rows: rowNames }
}
