import { InARow, type InARowOptions, type InARowPreset } from 'gridplay'
import { record } from '../arguments'
import type { Source } from './source'
import { storageKey, useGame, type GameKind, type GameRefs, type UseGameSettings } from './use-game'

const checkSettings = record({ persist: storageKey })

const IN_A_ROW: GameKind<InARow, InARowPreset | InARowOptions> = {
  create: (options) => new InARow(options),
  load: (saved) => InARow.load(saved),
  phase({ status, moveCount, canRedo }) {
    if (status !== 'playing') return 'paused'
    if (moveCount > 0) return 'running'
    return canRedo ? 'paused' : 'fresh'
  },
}

/**
 * Tic-tac-toe, four in a row, Connect Four or gomoku, with a clock, for Vue 3 and 2.7.
 *
 * @param options What `new InARow` takes, or a ref or getter of it. A change starts a new game.
 */
export function useInARow(options: Source<InARowPreset | InARowOptions>, settings?: UseGameSettings): GameRefs<InARow> {
  return useGame(IN_A_ROW, options, checkSettings('settings', settings).persist).refs
}
