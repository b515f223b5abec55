import type { Minesweeper, Move } from 'gridplay'
import { onScopeDispose, shallowRef, watch, type Ref } from 'vue'

/** For the solver's first click: keeps the search for a no-guess board, which can take seconds, off the page's thread. */
export function useLaying(game: Ref<Minesweeper>, onError: (error: unknown) => void) {
  const isLaying = shallowRef(false)
  let search: AbortController | undefined
  const cancel = () => search?.abort()
  watch(game, cancel, { flush: 'sync' })
  onScopeDispose(cancel)

  /** Runs `reveal`, which opens this tile, once that is quick: at once, or when the mines lie around it. */
  async function whenLaid({ row, col }: Move, reveal: () => void) {
    if (isLaying.value) return
    const { options, state } = game.value
    if (!options.noGuess || state.startCell || state.cells[row]?.[col]?.kind !== 'hidden') return reveal()
    const { signal } = (search = new AbortController())
    isLaying.value = true
    try {
      await game.value.layMines(row, col, { signal })
      if (!signal.aborted && game.value.state.status === 'ready') reveal()
    } catch (error) {
      if (!signal.aborted) onError(error)
    } finally {
      isLaying.value = false
    }
  }

  return { isLaying, whenLaid }
}
