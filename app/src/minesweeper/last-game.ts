import type { Minesweeper } from 'gridplay'
import { computed, shallowRef, type Ref } from 'vue'
import { useKept } from '../preference'
import type { Credit } from './credit'

/** The way back from New and Retry, until the first move of the game that they began. */
export function useLastGame(name: string, game: Ref<Minesweeper>, clock: Readonly<Ref<number>>, credit: Credit) {
  const last = shallowRef<{ game: Minesweeper; ms: number; restoreCredit(): void } | null>(null)
  // The clock starts anew for each game that is assigned, so one that comes back brings its time along.
  const earlierMs = useKept(name, 0)
  const elapsed = computed(() => earlierMs.value + clock.value)
  const isUntouched = () => !game.value.state.canUndo && !game.value.state.canRedo

  /** Call it before another game takes this one's place. */
  function putAside() {
    const restoreCredit = credit.startAnew()
    if (!isUntouched()) last.value = { game: game.value, ms: elapsed.value, restoreCredit }
    earlierMs.value = 0
  }

  function bringBack() {
    if (!last.value) return
    game.value = last.value.game
    earlierMs.value = last.value.ms
    last.value.restoreCredit()
    last.value = null
  }

  return { elapsed, putAside, bringBack, canBringBack: computed(() => last.value !== null && isUntouched()) }
}
