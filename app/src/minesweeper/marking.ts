// How this player marks tiles, alone and in a room.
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
