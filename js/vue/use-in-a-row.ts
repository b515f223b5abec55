import { InARow, type InARowOptions, type InARowPreset, type MoveResult } from 'gridplay'
import { record } from '../checks/arguments'
import { useComputer, type Computer, type ComputerRefs } from './computer'
import { read, type Source } from './source'
import { storageKey, useGame, type GameKind, type GameRefs, type UseGameSettings } from './use-game'

export interface UseInARowSettings extends UseGameSettings {
  /** The side that the computer plays, and how well; null for two people. May be a ref or a getter. */
  computer?: Source<Computer | null>
}

export interface InARowRefs extends GameRefs<InARow>, ComputerRefs {
  /** Goes back to a person's previous turn: one move, or two against the computer. */
  undo(): MoveResult
  /** Goes forward to a person's next turn. */
  redo(): MoveResult
}

// The computer may change, so it is checked each time that it is read.
const checkSettings = record({ persist: storageKey, computer: (_, source) => source as Source<Computer | null> })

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
 * Tic-tac-toe, four in a row, Connect Four or gomoku, with a clock and an optional computer player, for Vue 3 and 2.7.
 *
 * @param options What `new InARow` takes, or a ref or getter of it. A change starts a new game.
 */
export function useInARow(options: Source<InARowPreset | InARowOptions>, settings?: UseInARowSettings): InARowRefs {
  const { persist, computer: computerSource = null } = checkSettings('settings', settings)
  const { refs, isLive } = useGame(IN_A_ROW, options, persist)
  const { game } = refs
  const computer = () => (isLive.value ? read(computerSource) : null)

  function stepToPerson(direction: 'undo' | 'redo'): MoveResult {
    const first = game.value[direction]()
    const { status, turn } = game.value.state
    if (!first.ok || status !== 'playing' || turn !== computer()?.player) return first
    const second = game.value[direction]()
    return second.ok ? { ok: true, changed: [...first.changed, ...second.changed].sort((a, b) => a - b) } : first
  }

  return {
    ...refs,
    ...useComputer(game, computer),
    undo: () => stepToPerson('undo'),
    redo: () => stepToPerson('redo'),
  }
}
