import type { AnyRoom, RoomResult } from 'gridplay/client'
import { computed, watch } from 'vue'
import { words as boardWords } from '../in-a-row/words'
import { useNotice } from '../ui/notice'
import { ui } from '../ui/words'
import { words } from './words'

const ANSWERS = { undo: 'answerUndo', rematch: 'answerRematch', draw: 'answerDraw' } as const

export type Requests = ReturnType<typeof useRequests>

/** Sends a player's wishes to a room, and tells them of those that came to nothing. */
export function useRequests(room: AnyRoom) {
  const notices = useNotice(() => room.revision)
  const isAsker = computed(() => room.pending !== null && room.pending.seat === room.seat)
  let isWithdrawing = false
  const underWay = new Set<unknown>()

  /** Resolves to whether it was done. While it waits for its answer, another of its `kind` is a double tap, and is dropped. */
  async function send(request: () => Promise<RoomResult>, kind: unknown = request): Promise<boolean> {
    if (underWay.has(kind)) return false
    underWay.add(kind)
    const result = await request().catch(notices.reportError)
    underWay.delete(kind)
    if (result) notices.report(result)
    return result?.ok === true
  }

  /** With `false`, the player who asked withdraws. */
  async function answer(isYes: boolean) {
    if (underWay.has(answer)) return
    isWithdrawing = isAsker.value
    await send(() => room[ANSWERS[room.pending?.kind ?? 'rematch']](isYes), answer)
    isWithdrawing = false
  }

  const allowed = () =>
    ui.value.sentences(words.value.allowed, room.game === 'in-a-row' ? boardWords.value.yourMove : '')

  // The server says no more than that a request is gone. If the board is as it was, it was refused.
  // If it has changed, an undo was allowed where there is something to redo, and else a move was the answer.
  watch(
    () => ({
      asked: isAsker.value ? room.pending?.kind : undefined,
      board: JSON.stringify(isAsker.value && room.state),
    }),
    (_, { asked, board }) => {
      if (!asked || room.pending || isWithdrawing) return
      const { status, canRedo } = room.state
      if (board === JSON.stringify(room.state)) notices.tell(() => words.value.refused[asked])
      else if (asked === 'undo' && (status === 'playing' || status === 'ready')) {
        notices.tell(canRedo ? allowed : () => words.value.lapsed)
      }
    },
  )

  return { ...notices, send, answer, isAsker }
}
