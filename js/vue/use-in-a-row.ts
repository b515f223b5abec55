import { InARow, type InARowOptions, type InARowPreset } from 'gridplay'
import type { Source } from './source'
import { type InARowRefs, useGame, type UseInARowSettings } from './use-game'

/**
 * Tic-tac-toe, four in a row, Connect Four or gomoku, with a clock and an optional computer player, for Vue 3 and 2.7.
 *
 * @param options What `new InARow` takes, or a ref or getter of it. A change starts a new game, or with `persist`
 * resumes the one that was left under those options.
 */
export function useInARow(options: Source<InARowPreset | InARowOptions>, settings?: UseInARowSettings): InARowRefs {
  return useGame(InARow, options, settings)
}
