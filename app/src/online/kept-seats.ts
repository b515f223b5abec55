// A seat belongs to the browser, so that it outlives its tab. Each tab also notes which seat it sits in.
import type { AnyRoom } from 'gridplay/client'
import { watch, type Ref } from 'vue'
import { useKept } from '../preference'

const SEATS_KEPT = 30

interface KeptSeat {
  room: string
  token: string
  /** What makes another room like it, as JSON. */
  description: string
}

const kept = useKept<KeptSeat[]>('seats', [])
/** Those that were given up. Their tokens open nothing, but keep the score for whoever comes back. */
const former = useKept<KeptSeat[]>('former-seats', [])
const tabTokens = useKept<Record<string, string>>('tab-seats', {}, { store: 'sessionStorage' })

/** A token may start with a hyphen, and the name of a lock may not. */
const lockOf = (token: string) => `gridplay.seat.${token}`

const seatsIn = (id: string) => kept.value.filter(({ room }) => room === id)

export const descriptionOf = (id: string) => seatsIn(id)[0]?.description

/** This browser's seat in a room: the tab's own, else one whose tab is gone, else one that another tab sits in. */
export async function findSeat(id: string): Promise<{ token: string; isInUse: boolean } | null> {
  const own = tabTokens.value[id]
  if (own) return { token: own, isInUse: false }
  // Plain HTTP on a network has no locks, so there any seat may be in use.
  const { held } = (await navigator.locks?.query().catch(() => null)) ?? {}
  const seats = seatsIn(id).map(({ token }) => ({
    token,
    isInUse: held?.some(({ name }) => name === lockOf(token)) ?? true,
  }))
  const left = former.value.filter(({ room }) => room === id).at(-1)
  return seats.find(({ isInUse }) => !isInUse) ?? seats[0] ?? (left ? { token: left.token, isInUse: false } : null)
}

export function forgetSeat(token: string | null): void {
  former.value = [...former.value, ...kept.value.filter((seat) => seat.token === token)].slice(-SEATS_KEPT)
  kept.value = kept.value.filter((seat) => seat.token !== token)
}

/** Keeps whichever seat is taken in `room`, and shows other tabs that it is in use. */
export function useKeptSeat(room: Readonly<Ref<AnyRoom | null>>): void {
  watch(
    () => room.value?.token,
    (token, _, onCleanup) => {
      if (!token || !room.value) return
      const { id, game, options, clock } = room.value
      const seat = { room: id, token, description: JSON.stringify({ game, options, clock: clock ?? undefined }) }
      if (!kept.value.some((other) => other.token === token)) kept.value = [...kept.value, seat].slice(-SEATS_KEPT)
      tabTokens.value = { ...tabTokens.value, [id]: token }
      // The browser lets go of a lock however the tab ends.
      const released = new Promise<void>((release) => onCleanup(release))
      navigator.locks?.request(lockOf(token), { mode: 'shared' }, () => released).catch(() => {})
    },
  )
}
