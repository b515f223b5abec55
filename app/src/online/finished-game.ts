import type { AnyRoom } from 'gridplay/client'
import { computed, shallowRef, watch, type Ref } from 'vue'
import { reviewTool } from '../review/tool'
import type { Requests } from './requests'
import type { Seat } from './seats'
import { words } from './words'

/** Fetches a room's finished game for a review, which gives way only when play goes on. */
export function useFinishedGame<Game>(
  room: AnyRoom,
  load: (saved: string) => Game,
  { reportError, isAsker }: Requests,
  seatName: (seat: Seat) => string,
) {
  const reviewed: Ref<Game | null> = shallowRef(null)

  async function fetchGame() {
    const saved = await room.finishedGame()
    if (saved) reviewed.value = load(saved)
  }

  watch(
    () => room.state.status,
    () => (reviewed.value = null),
  )

  /** What waits for the player in the room. */
  const news = computed(() =>
    room.pending && !isAsker.value ? words.value.asks[room.pending.kind](seatName(room.pending.seat as Seat)) : '',
  )

  return { reviewed, news, tool: () => reviewTool(() => fetchGame().catch(reportError)) }
}
