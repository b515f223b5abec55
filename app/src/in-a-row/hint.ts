import type { InARow, Move, OpeningChoice } from 'gridplay'
import { shallowRef, watch, type Ref } from 'vue'

/** The strongest level's move, on request. Any change to the game withdraws the request and its answer. */
export function useHint(game: Readonly<Ref<InARow<'swap2'>>>, onError: (error: unknown) => void) {
  const hint = shallowRef<Move | OpeningChoice | 'pass' | null>(null)
  const isAsked = shallowRef(false)

  watch(
    () => game.value.state,
    () => (isAsked.value = false),
    { flush: 'sync' },
  )

  watch(
    isAsked,
    async (shouldSearch, _, onCleanup) => {
      hint.value = null
      if (!shouldSearch) return
      const controller = new AbortController()
      const { signal } = controller
      onCleanup(() => controller.abort())
      try {
        const move = await game.value.bestMove({ signal })
        if (!signal.aborted) hint.value = move ?? 'pass'
      } catch (error) {
        if (signal.aborted) return
        isAsked.value = false
        onError(error)
      }
    },
    { flush: 'sync' },
  )

  function ask() {
    // Asked again, the board brings the same hint back into view.
    if (hint.value && typeof hint.value === 'object') hint.value = { ...hint.value }
    isAsked.value = true
  }

  return { hint, isAsked, ask }
}
