import type { MoveResult } from 'gridplay'
import { computed, shallowRef, watch, type WatchSource } from 'vue'
import { ui } from './words'

/** A remark about the player's last attempt, which the next attempt or the next change of `state` wipes. */
export function useNotice(state: WatchSource) {
  // Kept unworded, so that it follows a switch of language.
  const remark = shallowRef<(() => string) | null>(null)
  const notice = computed(() => remark.value?.() ?? '')

  const tell = (words: () => string) => void (remark.value = words)
  const wipe = () => void (remark.value = null)
  watch(state, wipe, { flush: 'sync' })

  /** A refusal without words is one that the board already explains. */
  function report(outcome: MoveResult<string>) {
    if (!outcome.ok) tell(() => ui.value.refusals[outcome.code] ?? '')
  }

  /** An error's message is written for programmers, so only its code is used. */
  function reportError(error: unknown) {
    const { code = '' } = error as { code?: string }
    tell(() => ui.value.refusals[code] ?? ui.value.failed)
  }

  return { notice, tell, wipe, report, reportError }
}
