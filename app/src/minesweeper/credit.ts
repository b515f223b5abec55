import { computed } from 'vue'
import { useKept, usePreference } from '../preference'

/** The solver's part in a game: none, some earlier move, or the latest. */
export type Help = 'none' | 'earlier' | 'latest'

export type Credit = ReturnType<typeof useCredit>

/** Whether a result is the player's own: the solver made no move, and no earlier ending showed the mines. */
export function useCredit(slot: string) {
  const help = usePreference(`${slot}.help`, ['none', 'earlier', 'latest'], 'none')
  const endings = useKept(`${slot}.endings`, 0)

  /** Gives the function that takes it back. */
  function startAnew(hasSameMines: boolean): () => void {
    const before = [help.value, endings.value] as const
    help.value = 'none'
    if (!hasSameMines) endings.value = 0
    return () => void ([help.value, endings.value] = before)
  }

  return {
    help,
    hadSeenMines: computed(() => endings.value > 1),
    onEnd: () => void endings.value++,
    /** For a game that may have been stored finished before endings were counted. */
    noteOver: () => void (endings.value ||= 1),
    startAnew,
  }
}
