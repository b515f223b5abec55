import { onScopeDispose, shallowRef, watch, type Ref } from 'vue'
import { createStopwatch } from './stopwatch'
import { onPage } from './mounted'

/** The clock is at zero while a game is fresh, and stands still while it is stopped. */
export type Phase = 'fresh' | 'running' | 'stopped'

/** The clock of a game with `record`. */
export interface Recordable {
  readonly options: { readonly record?: boolean }
  readonly state: { readonly paused: boolean }
  elapsed(): number
  pause(): void
  resume(): void
  /** @internal */
  isTiming(): boolean
}

export interface GameClock {
  readonly elapsed: Readonly<Ref<number>>
  readonly paused: Readonly<Ref<boolean>>
  /** Whether the player asked for the pause. One that the hidden page caused ends by itself. */
  isHeld(): boolean
  /** The exact reading. */
  now(): number
  /** Starts or ends the player's pause. */
  hold(isHeld: boolean): void
  /** Goes on from this reading. */
  restore(ms: number, isHeld: boolean): void
  /** Takes the game as it stands. */
  start(): void
  /** Follows a change to the game. A move ends the player's pause. */
  changed(): void
}

/** Decides when a game's clock runs. A game with `record` has a clock of its own, which this pauses and shows. */
export function useGameClock(
  game: () => Recordable,
  phase: () => Phase,
  pauseWhenHidden: boolean,
  isAway: Readonly<Ref<boolean>>,
): GameClock {
  const clock = createStopwatch()
  const paused = shallowRef(false)
  let isHeld = false
  let isHidden = false

  function keepOwnTime() {
    const current = phase()
    isHeld &&= current === 'running'
    if (current === 'fresh') clock.set(0)
    else clock.run(current === 'running' && !isHeld && !isHidden)
    paused.value = current === 'running' && (isHeld || isHidden)
  }

  function showRecordedTime(recorded: Recordable) {
    if (isHeld || isHidden) recorded.pause()
    else recorded.resume()
    isHeld &&= recorded.state.paused
    clock.set(recorded.elapsed())
    clock.run(recorded.isTiming())
    paused.value = recorded.state.paused
  }

  function hold(shouldHold: boolean) {
    isHeld = shouldHold
    isHidden = isAway.value || (pauseWhenHidden && globalThis.document?.visibilityState === 'hidden')
    if (game().options.record) showRecordedTime(game())
    else keepOwnTime()
  }

  /** A pause in the game itself is the player's, unless the hidden page caused it. */
  const isHeldInGame = () => game().state.paused && (isHeld || !isHidden)

  if (pauseWhenHidden) onPage('visibilitychange', () => hold(isHeld))
  watch(isAway, () => hold(isHeld), { flush: 'sync' })
  onScopeDispose(() => clock.run(false))

  return {
    elapsed: clock.elapsed,
    paused,
    isHeld: () => isHeld,
    now: clock.now,
    hold,
    restore(ms, shouldHold) {
      clock.set(ms)
      hold(shouldHold)
    },
    start: () => hold(isHeld || isHeldInGame()),
    changed: () => hold(isHeldInGame()),
  }
}
