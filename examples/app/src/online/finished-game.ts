import type { AnyRoom } from 'gridplay/client'
import { shallowRef, watch, type Ref } from 'vue'
import { reviewTool } from '../review/tool'
import type { Requests } from './requests'

/** Fetches a room's finished game for a review, which gives way when the room needs the player again. */
export function useFinishedGame<Game>(room: AnyRoom, load: (saved: string) => Game, { reportError }: Requests) {
  const reviewed: Ref<Game | null> = shallowRef(null)

  async function fetchGame() {
    const saved = await room.finishedGame()
    if (saved) reviewed.value = load(saved)
  }

  watch([() => room.state.status, () => room.pending?.kind], () => (reviewed.value = null))

  return { reviewed, tool: () => reviewTool(() => fetchGame().catch(reportError)) }
}
