// Puts the solver's proof into a sentence. The proof is the engine's; this only sees which shape it has.
import type { Hint, Minesweeper } from 'gridplay'
import { percent } from '../ui/figures'
import { ui } from '../ui/words'
import { words } from './words'

/** The numbers that a hint rests on. */
function cluesOf(hint: Hint, game: Minesweeper) {
  const { cells, cols } = game.state
  return hint.because.map((index) => {
    const [row, col] = [Math.floor(index / cols), index % cols]
    const around = game.neighbours(row, col).map((cell) => cell.row * cols + cell.col)
    return {
      number: cells[row]?.[col]?.adjacent ?? 0,
      isBeside: around.includes(hint.row * cols + hint.col),
      provenMines: around.filter((cell) => hint.mines.includes(cell)).length,
    }
  })
}

function reasonFor(hint: Hint, game: Minesweeper): string {
  const { reasons } = words.value
  const isMine = hint.action === 'flag'
  if (hint.usesMineCount) return (isMine ? reasons.countNeeds : reasons.countSpent)(game.state.mines)

  const clues = cluesOf(hint, game)
  const beside = clues.filter(({ isBeside }) => isBeside)
  const satisfied = beside.find(({ number, provenMines }) => number === provenMines)
  if (satisfied && !isMine) return satisfied.number === 0 ? reasons.empty : reasons.satisfied(satisfied.number)

  const [clue, secondBeside] = beside
  if (!clue || secondBeside) return isMine ? reasons.safeWouldBreak : reasons.mineWouldBreak
  const [other, third] = clues.filter(({ isBeside }) => !isBeside)
  if (!other) return reasons.noRoom(clue.number)
  if (!third) return (isMine ? reasons.overflow : reasons.shared)(clue.number, other.number)
  return (isMine ? reasons.needed : reasons.elsewhere)(clue.number)
}

export function explainHint(hint: Hint, game: Minesweeper): string {
  const { advice, place } = words.value
  if (!hint.certain) {
    return (hint.action === 'unflag' ? advice.unflagAndGuess : advice.guess)(place(hint), percent(hint.mineProbability))
  }
  if (game.state.status === 'ready' && hint.action !== 'flag') return advice.start(place(hint))
  return ui.value.sentences(advice[hint.action](place(hint)), reasonFor(hint, game))
}
