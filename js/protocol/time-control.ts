import type { ClockReading, TimeControl } from './messages'

export function timeControlOf({ baseMs, incrementMs, moveMs }: ClockReading): TimeControl {
  return moveMs === undefined ? { baseMs, incrementMs } : { baseMs, incrementMs, moveMs }
}
