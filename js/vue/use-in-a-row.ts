import { InARow, type InARowOptions, type InARowPreset, type Swap2Options } from 'gridplay'
import type { Source } from './source'
import { type InARowRefs, useGame, type UseInARowSettings } from './use-game'

/** Under Swap2, the game's `bestMove` may give a choice. */
export function useInARow<Opening extends string = never>(
  options: Source<Swap2Options<Opening>>,
  settings?: UseInARowSettings,
): InARowRefs<InARow<Opening>>
/**
 * Tic-tac-toe, four in a row, gomoku or a variant, with a clock and an optional computer player, for Vue 3 and 2.7.
 *
 * @param options What `new InARow` takes, or a ref or getter of it. A change starts a new game, or with `persist`
 * resumes the one that was left under those options.
 */
export function useInARow(options: Source<InARowPreset | InARowOptions>, settings?: UseInARowSettings): InARowRefs
export function useInARow(options: Source<InARowPreset | InARowOptions>, settings?: UseInARowSettings): InARowRefs {
  return useGame(InARow, options, settings)
}
