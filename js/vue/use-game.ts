import type { InARow, Swap2Options } from 'gridplay'
import type {
  AnyInARow,
  AnyMinesweeper,
  InARowOptions,
  InARowPreset,
  InARowState,
  MinesweeperOptions,
  MinesweeperPreset,
  MinesweeperState,
} from 'gridplay/rules'
import { invalid, record } from '../core/arguments'
import { useComputer, type Computer, type ComputerRefs } from './computer'
import type { Phase } from './game-clock'
import { type GameClass, type GameRefs, useClass } from './game-in-use'
import { useMines } from './mines'
import { settingChecks, type UseGameSettings } from './settings'
import { read, type Source } from './source'

export interface UseInARowSettings extends UseGameSettings<InARowState> {
  /** The side that the computer plays, and how well; null for two people. May be a ref or a getter. */
  computer?: Source<Computer | null>
}

export interface InARowRefs<G extends AnyInARow = InARow> extends GameRefs<G>, ComputerRefs {}

function phase({ status, canUndo, canRedo }: InARowState): Phase {
  if (status !== 'playing') return 'stopped'
  if (canUndo) return 'running'
  return canRedo ? 'stopped' : 'fresh'
}

/** Under Swap2, the game's `bestMove` may give a choice. */
export function useGame<Opening extends string = never>(
  gameClass: typeof InARow,
  options: Source<Swap2Options<Opening>>,
  settings?: UseInARowSettings,
): InARowRefs<InARow<Opening>>
/**
 * As `useInARow`, for the `InARow` of `gridplay/rules` or of `gridplay`. It imports neither.
 *
 * @example
 * const { game, state } = useGame(InARow, 'gomoku', { computer: { player: 2, level: 3 } })
 */
export function useGame<G extends AnyInARow>(
  gameClass: GameClass<G, InARowPreset | InARowOptions>,
  options: Source<InARowPreset | InARowOptions>,
  settings?: UseInARowSettings,
): InARowRefs<G>
/** As `useMinesweeper`, for the `Minesweeper` of `gridplay/rules` or of `gridplay`. It imports neither. */
export function useGame<G extends AnyMinesweeper>(
  gameClass: GameClass<G, MinesweeperPreset | MinesweeperOptions>,
  options?: Source<MinesweeperPreset | MinesweeperOptions | undefined>,
  settings?: UseGameSettings<MinesweeperState>,
): GameRefs<G>
export function useGame(gameClass: unknown, options?: unknown, settings?: unknown): unknown {
  const name = (gameClass as { prototype?: { gameName?: string } } | undefined)?.prototype?.gameName
  if (name === 'minesweeper') return useMines(gameClass as GameClass<AnyMinesweeper, unknown>, options, settings)
  if (name !== 'in-a-row') throw invalid('the first argument', 'the class InARow or Minesweeper', gameClass)
  // The computer may change, so it is checked each time that it is read.
  const check = record({ ...settingChecks(), computer: (_, source) => source as Source<Computer | null> })
  const { computer = null, ...shared } = check('settings', settings)
  const inUse = useClass(gameClass as GameClass<AnyInARow, unknown>, phase, options, shared)
  return { ...inUse.refs, ...useComputer(inUse, () => read(computer)) }
}
