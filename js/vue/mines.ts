// What a composable of Minesweeper does, for a class of either entry.
import type { AnyMinesweeper, MinesweeperState } from 'gridplay/rules'
import { record } from '../core/arguments'
import type { Phase } from './game-clock'
import { type GameClass, type GameRefs, useClass } from './game-in-use'
import { settingChecks } from './settings'

function phase({ status, canRedo }: MinesweeperState): Phase {
  if (status === 'playing') return 'running'
  return status === 'ready' && !canRedo ? 'fresh' : 'stopped'
}

export function useMines<G extends AnyMinesweeper>(
  gameClass: GameClass<G, never>,
  options: unknown,
  settings: unknown,
): GameRefs<G> {
  return useClass(gameClass, phase, options, record(settingChecks())('settings', settings)).refs
}
