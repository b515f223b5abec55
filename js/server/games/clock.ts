// A chess clock, as readings that never change.
import type { ClockReading, TimeControl } from '../../protocol/messages'

export function newClock({ baseMs, incrementMs, moveMs }: TimeControl): ClockReading {
  const bankMs = baseMs > 0 && moveMs !== undefined ? [baseMs, baseMs] : undefined
  const remainingMs = [baseMs, baseMs]
  return refilled({ baseMs, incrementMs, moveMs, remainingMs, bankMs, running: null, since: 0 })
}

/** When the flag falls, if the clock is running. */
export function deadlineOf(clock: ClockReading | undefined): number | undefined {
  return clock?.running ? clock.since + clock.remainingMs[clock.running - 1]! : undefined
}

/** Charges the running seat up to `now`, and starts a turn for a seat, or stops as it stands. */
export function switched(clock: ClockReading, running: number | null, now: number, bonusMs = 0): ClockReading {
  const next = { ...charged(clock, now, bonusMs), running }
  return running === null ? next : refilled(next)
}

export function excused(clock: ClockReading, from: number, to: number): ClockReading {
  return { ...charged(clock, from, 0), since: to }
}

function charged(clock: ClockReading, now: number, bonusMs: number): ClockReading {
  // Two servers' readings of the time may be a little apart.
  const spent = Math.max(0, now - clock.since)
  const less = (times: readonly number[]) =>
    times.map((ms, index) => (index + 1 === clock.running ? Math.max(0, ms - spent) + bonusMs : ms))
  return { ...clock, remainingMs: less(clock.remainingMs), bankMs: clock.bankMs && less(clock.bankMs), since: now }
}

/** Each move has the whole of `moveMs`, as far as the time for the game reaches. */
function refilled(clock: ClockReading): ClockReading {
  const { moveMs, bankMs = [Infinity, Infinity] } = clock
  return moveMs === undefined ? clock : { ...clock, remainingMs: bankMs.map((ms) => Math.min(ms, moveMs)) }
}
