import { Minesweeper, type MinesweeperOptions, type MinesweeperPreset } from 'gridplay'
import { record } from '../core/arguments'
import { settingChecks, type UseGameSettings } from './settings'
import type { Source } from './source'
import { useGame, type GameKind, type GameRefs } from './use-game'

const MINESWEEPER: GameKind<Minesweeper, MinesweeperPreset | MinesweeperOptions | undefined> = {
  create: (options) => new Minesweeper(options),
  load: (saved) => Minesweeper.load(saved),
  phase({ status, canRedo }) {
    if (status === 'playing') return 'running'
    return status === 'ready' && !canRedo ? 'fresh' : 'stopped'
  },
}

/**
 * A game of Minesweeper with a clock, for Vue 3 and 2.7.
 *
 * @param options What `new Minesweeper` takes, or a ref or getter of it. A change starts a new game, or with `persist`
 * resumes the one that was left under those options.
 */
export function useMinesweeper(
  options?: Source<MinesweeperPreset | MinesweeperOptions | undefined>,
  settings?: UseGameSettings,
): GameRefs<Minesweeper> {
  return useGame(MINESWEEPER, options, record(settingChecks())('settings', settings)).refs
}
