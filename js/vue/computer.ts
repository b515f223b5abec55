import type { BestMoveOptions, InARow, Player } from 'gridplay'
import { computed, shallowRef, watch, type Ref } from 'vue'
import { invalid, oneOf, typeOf } from '../checks/arguments'

const MAX_DELAY_MS = 60_000

/** A computer player: its side, and how `bestMove` searches for it. */
export interface Computer extends Omit<BestMoveOptions, 'signal'> {
  player: Player
  /** The least time that a move takes, so that a person can follow the game. Default 0. */
  delayMs?: number
}

export interface ComputerRefs {
  /** True from the moment that the computer is to move until it has moved. */
  thinking: Readonly<Ref<boolean>>
  /** Why the computer could not move in this position (a bad level, say); else null. */
  computerError: Readonly<Ref<Error | null>>
}

/** The search's own options are left to `bestMove`. Gives the error, as nobody is there to catch it. */
function check(computer: Computer): Computer | Error {
  try {
    if (typeOf(computer) !== 'Object') throw invalid('computer', 'an object or null', computer)
    const { player, delayMs = 0 } = computer
    if (!(delayMs >= 0 && delayMs <= MAX_DELAY_MS)) throw invalid('delayMs', `from 0 to ${MAX_DELAY_MS}`, delayMs)
    return { ...computer, player: oneOf(1, 2)('player', player) }
  } catch (error) {
    return error as Error
  }
}

function pause(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms)
    signal.addEventListener('abort', () => clearTimeout(timer))
  })
}

/** Plays the side of `computer()` whenever it is to move. */
export function useComputer(game: Ref<InARow>, computer: () => Computer | null): ComputerRefs {
  const searchError = shallowRef<Error | null>(null)
  const settings = computed(() => {
    const given = computer() ?? null
    return given === null ? null : check(given)
  })
  const computerError = computed(() => (settings.value instanceof Error ? settings.value : searchError.value))

  // A new object after any change to the game or the settings: a search belongs to exactly one of them.
  const turn = computed(() => {
    if (!settings.value || settings.value instanceof Error) return null
    const { status, turn: player } = game.value.state
    return status === 'playing' && player === settings.value.player ? { ...settings.value } : null
  })

  watch(
    turn,
    async (searchedTurn, _, onCleanup) => {
      searchError.value = null
      if (!searchedTurn) return
      const { player: _player, delayMs = 0, ...search } = searchedTurn
      const controller = new AbortController()
      const { signal } = controller
      onCleanup(() => controller.abort())
      // The abort waits for Vue's next flush, and an answer may arrive before it.
      const isCurrent = () => !signal.aborted && turn.value === searchedTurn
      try {
        const [move] = await Promise.all([game.value.bestMove({ ...search, signal }), pause(delayMs, signal)])
        if (move && isCurrent()) game.value.play(move.row, move.col)
      } catch (error) {
        if (isCurrent()) searchError.value = error as Error
      }
    },
    { immediate: true },
  )

  return { thinking: computed(() => turn.value !== null && !computerError.value), computerError }
}
