import type { MinesweeperState } from 'gridplay'
import type { Help } from './credit'
import { words } from './words'

interface Story {
  help?: Help
  hadSeenMines?: boolean
  /** Whether the mines came from a file, and so owe the first click nothing. */
  isImported?: boolean
}

export function describeProgress(state: MinesweeperState, story: Story = {}): string {
  const { status, cells, rows, cols, mines, startCell } = state
  const { help = 'none', hadSeenMines, isImported } = story
  const say = words.value
  if (status === 'ready') return startCell ? say.sameMines : isImported ? say.beginAtRisk : say.begin
  if (status === 'won') {
    return { none: hadSeenMines ? say.wonAgain : say.won, earlier: say.wonWithHelp, latest: say.solverWon }[help]
  }
  if (status === 'lost') return help === 'latest' ? say.solverLost : say.lost
  let safeTiles = rows * cols - mines
  for (const row of cells) for (const { kind } of row) if (kind === 'open') safeTiles--
  return say.toGo(safeTiles)
}
