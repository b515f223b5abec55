import { Minesweeper } from 'gridplay'
import { printTable } from '../support/report.mjs'

/** Rows, columns, and the share of the boards that is tried, as large ones take long. */
const SIZES = [
  [6, 6, 1],
  [9, 9, 1],
  [16, 16, 1],
  [16, 30, 1],
  [50, 50, 0.5],
  [100, 100, 0.2],
  [500, 500, 0.04],
]
const FIRST_PERCENT = 20
const STEP_PERCENT = 2

/** First clicks take turns between a corner, the centre and an edge. */
function findsAll(rows, cols, mines, boards) {
  for (let seed = 0; seed < boards; seed++) {
    const game = new Minesweeper({ rows, cols, mines, noGuess: true, seed })
    const { ok } = game.reveal(seed % 3 === 1 ? rows >> 1 : 0, seed % 3 === 0 ? 0 : cols >> 1)
    game.dispose()
    if (!ok) return false
  }
  return true
}

export function printDensities(most) {
  const limits = SIZES.map(([rows, cols, share]) => {
    const boards = Math.ceil(most * share)
    const minesAt = (percent) => Math.round((rows * cols * percent) / 100)
    let percent = FIRST_PERCENT
    while (percent < 100 && findsAll(rows, cols, minesAt(percent), boards)) percent += STEP_PERCENT
    const found = percent - STEP_PERCENT
    return [`${rows}×${cols}`, `${boards}`, `${found}% (${minesAt(found)} mines)`, `${percent}%`]
  })
  printTable('No-guess boards by density', [
    ['Board', 'Boards at each density', 'All found up to', 'First failure'],
    ...limits,
  ])
}
