import { ComputerPlayer, type ComputerOptions, type AnyInARow, type MoveResult } from 'gridplay/rules'
import { computed, ref, shallowRef, watch, type Ref } from 'vue'
import { fieldsOf } from '../core/arguments'
import type { GameInUse } from './game-in-use'

/** A computer player: its side, and how `bestMove` searches for it. */
export interface Computer extends ComputerOptions {}

export interface ComputerRefs {
  /** True from the moment that the computer is to move until it has moved. */
  thinking: Readonly<Ref<boolean>>
  /** Why the computer could not move in this position (a bad level, say); else null. */
  computerError: Readonly<Ref<Error | null>>
  /** Whether a person has had a turn to go back to. `state.canUndo` counts the computer's opening too. */
  canUndo: Readonly<Ref<boolean>>
  /** Goes back to a person's previous turn: one move, or two against the computer. */
  undo(): MoveResult
  /** Goes forward to a person's next turn. */
  redo(): MoveResult
}

/** Keeps a `ComputerPlayer` at the game in play, with the latest settings. */
export function useComputer(
  { refs: { game }, isLive, isIdle }: GameInUse<AnyInARow>,
  settings: () => Computer | null,
): ComputerRefs {
  const computer = ref(null) as Ref<ComputerPlayer | null>
  const settingsError = shallowRef<Error | null>(null)

  function readSettings(): Computer | Error | null {
    try {
      const given = isLive.value ? (settings() ?? null) : null
      if (given === null) return null
      const { delayMs, ...rest } = fieldsOf('computer', given)
      // A form's field gives text, or null.
      return { ...rest, delayMs: Number.isNaN(Number(delayMs)) ? delayMs : Number(delayMs) } as Computer
    } catch (error) {
      return error as Error
    }
  }

  watch(
    // Its move would end a pause, and would race that of the computer in the tab that is being played in.
    () => ({ current: game.value, given: readSettings(), mustWait: isIdle() }),
    ({ current, given, mustWait }, _, onCleanup) => {
      computer.value = settingsError.value = null
      if (!given) return
      try {
        if (given instanceof Error) throw given
        const seated = new ComputerPlayer(current, given)
        onCleanup(seated.stop)
        if (mustWait) seated.wait()
        computer.value = seated
      } catch (error) {
        settingsError.value = error as Error
      }
    },
    { immediate: true, flush: 'sync' },
  )

  return {
    thinking: computed(() => computer.value?.state.thinking ?? false),
    computerError: computed(() => settingsError.value ?? computer.value?.state.error ?? null),
    canUndo: computed(() => (computer.value ?? game.value.state).canUndo),
    undo: () => (computer.value ?? game.value).undo(),
    redo: () => (computer.value ?? game.value).redo(),
  }
}
