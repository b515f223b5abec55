import { InARow, type InARowOptions, type InARowPreset } from 'gridplay'
import { record } from '../core/arguments'
import { useComputer, type Computer, type ComputerRefs } from './computer'
import { settingChecks, type UseGameSettings } from './settings'
import { read, type Source } from './source'
import { useGame, type GameKind, type GameRefs } from './use-game'

export interface UseInARowSettings extends UseGameSettings {
  /** The side that the computer plays, and how well; null for two people. May be a ref or a getter. */
  computer?: Source<Computer | null>
}

export interface InARowRefs extends GameRefs<InARow>, ComputerRefs {}

const IN_A_ROW: GameKind<InARow, InARowPreset | InARowOptions> = {
  create: (options) => new InARow(options),
  load: (saved) => InARow.load(saved),
  phase({ status, canUndo, canRedo }) {
    if (status !== 'playing') return 'stopped'
    if (canUndo) return 'running'
    return canRedo ? 'stopped' : 'fresh'
  },
}

/**
 * Tic-tac-toe, four in a row, Connect Four or gomoku, with a clock and an optional computer player, for Vue 3 and 2.7.
 *
 * @param options What `new InARow` takes, or a ref or getter of it. A change starts a new game, or with `persist`
 * resumes the one that was left under those options.
 */
export function useInARow(options: Source<InARowPreset | InARowOptions>, settings?: UseInARowSettings): InARowRefs {
  // The computer may change, so it is checked each time that it is read.
  const check = record({ ...settingChecks(), computer: (_, source) => source as Source<Computer | null> })
  const { computer = null, ...shared } = check('settings', settings)
  const inUse = useGame(IN_A_ROW, options, shared)
  return { ...inUse.refs, ...useComputer(inUse, () => read(computer)) }
}
