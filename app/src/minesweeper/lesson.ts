// Puts the solver's proof into a sentence. The proof is the engine's; this only sees which shape it has.
import type { Hint, Minesweeper } from 'gridplay'
import { percent } from '../ui/figures'
import { ui } from '../ui/words'
import { words } from './words'

export interface Lesson {
  text: string
  /** The number that the text is about, by its flat index. */
  circled?: number
  /** Where the text counts mines, those that it means. */
  counted?: readonly number[]
}

/** The numbers that a hint rests on. */
function cluesOf(hint: Hint, game: Minesweeper) {
  const { cells, cols } = game.state
  return hint.because.map((index) => {
    const [row, col] = [Math.floor(index / cols), index % cols]
    const around = game.neighbours(row, col).map((cell) => cell.row * cols + cell.col)
    return {
      index,
      number: cells[row]?.[col]?.adjacent ?? 0,
      isBeside: around.includes(hint.row * cols + hint.col),
      provenMines: around.filter((cell) => hint.mines.includes(cell)),
    }
  })
}

function reasonFor(hint: Hint, game: Minesweeper): Lesson {
  const { reasons } = words.value
  const isMine = hint.action === 'flag'
  if (hint.usesMineCount) return { text: (isMine ? reasons.countNeeds : reasons.countSpent)(game.state.mines) }

  const clues = cluesOf(hint, game)
  const beside = clues.filter(({ isBeside }) => isBeside)
  const satisfied = beside.find(({ number, provenMines }) => number === provenMines.length)
  if (satisfied && !isMine) {
    const { number, index, provenMines } = satisfied
    return { text: number === 0 ? reasons.empty : reasons.satisfied(number), circled: index, counted: provenMines }
  }

  const [clue, secondBeside] = beside
  if (!clue || secondBeside) return { text: isMine ? reasons.safeWouldBreak : reasons.mineWouldBreak }
  const circled = clue.index
  const [other, third] = clues.filter(({ isBeside }) => !isBeside)
  if (!other) return { text: reasons.noRoom(clue.number), circled }
  if (!third) return { text: (isMine ? reasons.overflow : reasons.shared)(clue.number, other.number), circled }
  return { text: (isMine ? reasons.needed : reasons.elsewhere)(clue.number), circled }
}

export function explainHint(hint: Hint, game: Minesweeper): Lesson {
  const { advice, place } = words.value
  if (!hint.certain) {
    const guess = hint.action === 'unflag' ? advice.unflagAndGuess : advice.guess
    return { text: guess(place(hint), percent(hint.mineProbability)) }
  }
  if (game.state.status === 'ready' && hint.action !== 'flag') return { text: advice.start(place(hint)) }
  const reason = reasonFor(hint, game)
  return { ...reason, text: ui.value.sentences(advice[hint.action](place(hint)), reason.text) }
}
