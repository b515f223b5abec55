import { Minesweeper, type MinesweeperOptions, type MinesweeperPreset } from 'gridplay'
import { record } from '../checks/arguments'
import type { Source } from './source'
import { storageKey, useGame, type GameKind, type GameRefs, type UseGameSettings } from './use-game'

const checkSettings = record({ persist: storageKey })

const MINESWEEPER: GameKind<Minesweeper, MinesweeperPreset | MinesweeperOptions | undefined> = {
  create: (options) => new Minesweeper(options),
  load: (saved) => Minesweeper.load(saved),
  phase({ status, canRedo }) {
    if (status === 'playing') return 'running'
    return status === 'ready' && !canRedo ? 'fresh' : 'paused'
  },
}

/**
 * A game of Minesweeper with a clock, for Vue 3 and 2.7.
 *
 * @param options What `new Minesweeper` takes, or a ref or getter of it. A change starts a new game.
 */
export function useMinesweeper(
  options?: Source<MinesweeperPreset | MinesweeperOptions | undefined>,
  settings?: UseGameSettings,
): GameRefs<Minesweeper> {
  return useGame(MINESWEEPER, options, checkSettings('settings', settings).persist).refs
}
