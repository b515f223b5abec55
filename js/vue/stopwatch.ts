import { shallowRef, type Ref } from 'vue'
import { now as clock } from '../runtime/clock'

const TICK_MS = 1000

export interface Stopwatch {
  /** Milliseconds: refreshed at each whole second while running, exact when stopped. */
  readonly elapsed: Readonly<Ref<number>>
  /** The exact reading. */
  now(): number
  /** Stops the clock at this reading. */
  set(ms: number): void
  run(shouldRun: boolean): void
}

/** A stopwatch. It measures instead of counting ticks, since browsers delay the timers of a background tab. */
export function createStopwatch(): Stopwatch {
  const elapsed = shallowRef(0)
  let origin: number | null = null
  let timer: ReturnType<typeof setTimeout> | undefined

  const now = () => (origin === null ? elapsed.value : Math.round(clock() - origin))

  function tick() {
    elapsed.value = now()
    timer = setTimeout(tick, TICK_MS - (elapsed.value % TICK_MS))
  }

  function set(ms: number) {
    clearTimeout(timer)
    origin = null
    elapsed.value = ms
  }

  function run(shouldRun: boolean) {
    if (!shouldRun) set(now())
    else if (origin === null) {
      origin = clock() - elapsed.value
      tick()
    }
  }

  return { elapsed, now, set, run }
}
