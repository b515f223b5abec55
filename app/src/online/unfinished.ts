// The online games that this browser has a seat in, and that were not over when it last saw them.
import type { AnyRoom } from 'gridplay/client'
import { computed, watch, type Ref } from 'vue'
import { useKept } from '../preference'
import { descriptionOf } from './kept-seats'

/** The server drops a room that is idle for this long. */
const IDLE_MS = 6 * 60 * 60 * 1000

const kept = useKept<{ id: string; seenAt: number }[]>('unfinished', [])
const stillOpen = () => kept.value.filter(({ id, seenAt }) => Date.now() - seenAt < IDLE_MS && descriptionOf(id))

/** The id of the latest. */
export const unfinishedRoom = computed(() => stillOpen().at(-1)?.id)

export function forgetUnfinished(id: string): void {
  kept.value = stillOpen().filter((game) => game.id !== id)
}

export function useUnfinished(room: Readonly<Ref<AnyRoom | null>>): void {
  watch([() => room.value?.token, () => room.value?.state, () => room.value?.expired], ([token, state, expired]) => {
    if (!token || !room.value) return
    const { id } = room.value
    forgetUnfinished(id)
    const goesOn = !expired && (state?.status === 'playing' || state?.status === 'ready')
    if (goesOn) kept.value = [...kept.value, { id, seenAt: Date.now() }]
  })
}
