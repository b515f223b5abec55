// A chess clock, as readings that never change.
import type { ClockReading, TimeControl } from '../../protocol/messages'

export function newClock({ baseMs, incrementMs }: TimeControl): ClockReading {
  return { baseMs, incrementMs, remainingMs: [baseMs, baseMs], running: null, since: 0 }
}

/** When the flag falls, if the clock is running. */
export function deadlineOf(clock: ClockReading | undefined): number | undefined {
  return clock?.running ? clock.since + clock.remainingMs[clock.running - 1]! : undefined
}

/** Charges the running seat up to `now`, and starts the other or neither. */
export function switched(clock: ClockReading, running: number | null, now: number, bonusMs = 0): ClockReading {
  // Two servers' readings of the time may be a little apart.
  const spent = Math.max(0, now - clock.since)
  const remainingMs = clock.remainingMs.map((ms, index) =>
    index + 1 === clock.running ? Math.max(0, ms - spent) + bonusMs : ms,
  )
  return { ...clock, remainingMs, running, since: now }
}

export function excused(clock: ClockReading, from: number, to: number): ClockReading {
  return { ...switched(clock, clock.running, from), since: to }
}
