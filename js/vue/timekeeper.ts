import { computed, onScopeDispose, shallowRef, type Ref } from 'vue'
import { createClock } from './clock'
import { onPage } from './mounted'

/** The clock is at zero while a game is fresh, and stands still while it is stopped. */
export type Phase = 'fresh' | 'running' | 'stopped'

export interface Timekeeper {
  readonly elapsed: Readonly<Ref<number>>
  readonly paused: Readonly<Ref<boolean>>
  /** Whether the player asked for the pause. One that the hidden page caused ends by itself. */
  readonly isHeld: Readonly<Ref<boolean>>
  /** The exact reading. */
  now(): number
  /** Starts or ends the player's pause. */
  hold(isHeld: boolean): void
  /** Goes on from this reading. */
  restore(ms: number, isHeld: boolean): void
  /** Follows a change to the game, which ends the player's pause. */
  moved(): void
}

/** Decides when a game's clock runs. */
export function useTimekeeper(phase: () => Phase, pauseWhenHidden: boolean): Timekeeper {
  const clock = createClock()
  const isHeld = shallowRef(false)
  const isHidden = shallowRef(false)
  const paused = computed(() => (isHeld.value || isHidden.value) && phase() === 'running')

  function keepTime() {
    isHidden.value = pauseWhenHidden && globalThis.document?.visibilityState === 'hidden'
    if (phase() === 'fresh') clock.set(0)
    else clock.run(phase() === 'running' && !paused.value)
  }

  function hold(shouldHold: boolean) {
    isHeld.value = shouldHold && phase() === 'running'
    keepTime()
  }

  if (pauseWhenHidden) onPage('visibilitychange', keepTime)
  onScopeDispose(() => clock.run(false))

  return {
    elapsed: clock.elapsed,
    paused,
    isHeld,
    now: clock.now,
    hold,
    restore(ms, shouldHold) {
      clock.set(ms)
      hold(shouldHold)
    },
    moved: () => hold(false),
  }
}
