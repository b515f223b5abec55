import type { Hint, Minesweeper, Move } from 'gridplay'
import { shallowRef, watch, type Ref } from 'vue'
import type { useNotice } from '../ui/notice'
import type { Help } from './credit'

interface Table {
  notices: ReturnType<typeof useNotice>
  whenLaid(at: Move, reveal: () => void): unknown
  /** Set here whenever the solver moves. */
  help: Ref<Help>
}

/** The solver at the player's side: it gives one hint, follows its own hints while the player watches, or finishes. */
export function useCoach(game: Ref<Minesweeper>, { notices, whenLaid, help }: Table) {
  const hint = shallowRef<Hint | null>(null)
  const isPlaying = shallowRef(false)
  const stepMs = shallowRef(700)
  let isOwnMove = false

  function askHint() {
    notices.wipe()
    hint.value = game.value.hint()
  }

  function follow({ action, row, col }: Hint) {
    isOwnMove = true
    const result =
      action === 'reveal'
        ? game.value.reveal(row, col)
        : game.value.setMark(row, col, action === 'flag' ? 'flag' : 'none')
    isOwnMove = false
    notices.report(result)
    if (!result.ok) return stop()
    help.value = 'latest'
    start()
  }

  function start() {
    askHint()
    isPlaying.value = hint.value !== null
  }

  function stop() {
    isPlaying.value = false
    hint.value = null
  }

  function playToTheEnd() {
    try {
      game.value.autoplay()
      help.value = 'latest'
    } catch (error) {
      notices.reportError(error)
    }
  }

  function finish() {
    askHint()
    if (hint.value) whenLaid(hint.value, playToTheEnd)
  }

  // Any move of the player's own outdates the hint, and takes the game back from the solver.
  watch(
    () => game.value.state.cells,
    () => isOwnMove || stop(),
    { flush: 'sync' },
  )

  watch([hint, isPlaying, stepMs], ([next, shouldPlay, delay], _, onCleanup) => {
    if (!next || !shouldPlay) return
    const timer = setTimeout(() => whenLaid(next, () => isPlaying.value && follow(next)), delay)
    onCleanup(() => clearTimeout(timer))
  })

  return { hint, askHint, isPlaying, stepMs, start, stop, finish }
}
