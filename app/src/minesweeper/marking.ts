// How this player marks tiles, alone and in a room.
import { type Cell, type Mark, Minesweeper } from 'gridplay'
import { usePreference } from '../preference'
import type { Tool } from '../ui/tools'
import { words } from './words'

/** Swaps a tile's two actions, for those who would rather tap than hold. */
export const isFlagging = usePreference('flag-mode', [true, false], false)
export const usesQuestionMarks = usePreference('question-marks', [true, false], false)

export const flagTool = (): Tool => ({
  icon: 'flag',
  label: words.value.flag,
  isPressed: isFlagging.value,
  run: () => (isFlagging.value = !isFlagging.value),
})

/** The mark that the player means, from what they see. Unlike a toggle, two players can ask for it at once. */
export const nextMark = (cell: Cell): Mark => Minesweeper.nextMark(cell, usesQuestionMarks.value)
