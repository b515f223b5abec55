import type { MinesweeperState } from 'gridplay'
import { words } from './words'

/** The solver's part in a game: none, some earlier move, or the latest. */
export type Help = 'none' | 'earlier' | 'latest'

export function describeProgress(state: MinesweeperState, help: Help = 'none'): string {
  const { status, cells, rows, cols, mines, startCell } = state
  const { won, wonWithHelp, solverWon, lost, solverLost, begin, sameMines, toGo } = words.value
  if (status === 'ready') return startCell ? sameMines : begin
  if (status === 'won') return { none: won, earlier: wonWithHelp, latest: solverWon }[help]
  if (status === 'lost') return help === 'latest' ? solverLost : lost
  let safeTiles = rows * cols - mines
  for (const row of cells) for (const { kind } of row) if (kind === 'open') safeTiles--
  return toGo(safeTiles)
}
