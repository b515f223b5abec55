import type { Hint, Minesweeper, MoveResult } from 'gridplay'
import { shallowRef, watch, type Ref } from 'vue'

/** The solver at the player's side: it gives one hint, or follows its own hints while the player watches. */
export function useCoach(game: Ref<Minesweeper>, report: (result: MoveResult) => void) {
  const hint = shallowRef<Hint | null>(null)
  const isPlaying = shallowRef(false)
  const stepMs = shallowRef(700)
  let isOwnMove = false

  function askHint() {
    hint.value = game.value.hint()
  }

  function follow({ action, row, col }: Hint) {
    isOwnMove = true
    const result = action === 'reveal' ? game.value.reveal(row, col) : game.value.toggleFlag(row, col)
    isOwnMove = false
    report(result)
    if (result.ok) askHint()
    if (!hint.value || !result.ok) stop()
  }

  function start() {
    askHint()
    isPlaying.value = hint.value !== null
  }

  function stop() {
    isPlaying.value = false
    hint.value = null
  }

  // Any move of the player's own outdates the hint, and takes the game back from the solver.
  watch(
    () => game.value.state,
    () => isOwnMove || stop(),
    { flush: 'sync' },
  )

  watch([hint, isPlaying, stepMs], ([next, shouldPlay, delay], _, onCleanup) => {
    if (!next || !shouldPlay) return
    const timer = setTimeout(() => follow(next), delay)
    onCleanup(() => clearTimeout(timer))
  })

  return { hint, askHint, isPlaying, stepMs, start, stop }
}
