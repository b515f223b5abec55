// What a Minesweeper board says has happened.
import type { Cell, MinesweeperState, Move } from 'gridplay/rules'
import type { MinesweeperLabels } from './minesweeper-labels'

export function nameOf({ kind, adjacent, questioned }: Cell, say: MinesweeperLabels): string {
  return kind === 'open' ? say.open(adjacent) : questioned ? say.questioned : say[kind]
}

/** The words for the step between two states of one game, whoever took it. */
export function describeChange(earlier: MinesweeperState, state: MinesweeperState): (say: MinesweeperLabels) => string {
  const { cells, status } = state
  if (status === 'won' || status === 'lost') return (say) => say[status]
  let [changed, opened, first] = [0, 0, { row: 0, col: 0 }]
  cells.forEach((line, row) => {
    const before = earlier.cells[row]
    if (line === before) return
    line.forEach((cell, col) => {
      if (cell === before?.[col]) return
      if (changed++ === 0) first = { row, col }
      if (cell.kind === 'open') opened++
    })
  })
  if (changed > 1) return (say) => (opened === changed ? say.opened(opened) : say.changed(changed))
  return (say) => (changed ? nameOf(cells[first.row]![first.col]!, say) + say.comma + say.place(first) : '')
}

export function describeRefusal(code: string, { row, col }: Move, { cells }: MinesweeperState, say: MinesweeperLabels) {
  const around = <T>(list: readonly T[], index: number) => list.slice(Math.max(0, index - 1), index + 2)
  const showsHidden = around(cells, row).some((line) => around(line, col).some(({ kind }) => kind === 'hidden'))
  return code === 'CANNOT_CHORD' && !showsHidden ? say.nothingAround : say[code as 'FLAGGED']
}
