import type { AnyRoom } from 'gridplay/client'
import { computed, onScopeDispose, type Ref, shallowRef, watch } from 'vue'

/** Often enough to show tenths of a second. */
const TICK_MS = 100

/** A room's times, which tick while they run. */
export interface Countdowns {
  /** The time of seats 1 and 2; null with no clock. */
  remainingMs: Readonly<Ref<readonly [number, number] | null>>
  /** How long until `room.claim()` is accepted; null if there is no ground for it. */
  claimableInMs: Readonly<Ref<number | null>>
  /** How long until the opponent may claim the game, unless this player moves; null if their turn has no such limit. */
  turnLeftMs: Readonly<Ref<number | null>>
}

export function useCountdowns(room: Readonly<Ref<AnyRoom | null>>): Countdowns {
  const ticks = shallowRef(0)
  let timer: ReturnType<typeof setInterval> | undefined
  const ticking = <T>(read: (room: AnyRoom) => T) =>
    computed(() => (ticks.value >= 0 && room.value ? read(room.value) : null))

  watch(
    () => Boolean(room.value?.runningSeat || room.value?.claimableInMs || room.value?.turnLeftMs),
    (isCounting) => {
      clearInterval(timer)
      if (isCounting) timer = setInterval(() => ticks.value++, TICK_MS)
    },
  )
  onScopeDispose(() => clearInterval(timer))

  return {
    remainingMs: ticking((shown) => shown.clock && ([shown.remainingMs(1)!, shown.remainingMs(2)!] as const)),
    claimableInMs: ticking((shown) => shown.claimableInMs),
    turnLeftMs: ticking((shown) => shown.turnLeftMs),
  }
}
