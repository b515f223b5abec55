import type { MoveResult } from 'gridplay'
import { shallowRef, watch, type WatchSource } from 'vue'
import { explainRefusal } from './wording'

/** A remark about the last attempt at a move, which the next change of `state` wipes. */
export function useNotice(state: WatchSource) {
  const notice = shallowRef('')
  watch(state, () => (notice.value = ''), { flush: 'sync' })

  function report(outcome: MoveResult<string>) {
    if (!outcome.ok) notice.value = explainRefusal(outcome.code)
  }

  return { notice, report }
}
