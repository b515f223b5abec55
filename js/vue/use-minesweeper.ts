import { Minesweeper, type MinesweeperOptions, type MinesweeperPreset, type MinesweeperState } from 'gridplay'
import type { GameRefs } from './game-in-use'
import { useMines } from './mines'
import type { UseGameSettings } from './settings'
import type { Source } from './source'

/**
 * A game of Minesweeper with a clock, for Vue 3 and 2.7.
 *
 * @param options What `new Minesweeper` takes, or a ref or getter of it. A change starts a new game, or with `persist`
 * resumes the one that was left under those options.
 */
export function useMinesweeper(
  options?: Source<MinesweeperPreset | MinesweeperOptions | undefined>,
  settings?: UseGameSettings<MinesweeperState>,
): GameRefs<Minesweeper> {
  return useMines(Minesweeper, options, settings)
}
