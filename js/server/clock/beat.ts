// Play time is what clocks and periods of grace are measured in. It passes only between beats that follow each other
// closely, so it stands still for every room at once while no server can reach the store.

/** How often each server beats. */
export const BEAT_MS = 200
/** How often a server that has nothing to time asks whether that is still so. */
export const REST_MS = 2000
/** A longer silence is an outage: of one server, or, where none has beaten, of all. */
export const OUTAGE_MS = 750
/** A server that is out of touch for this long loses its players: it hangs up, or they do. */
export const CUT_OFF_MS = 3000
/** How long a server that has gone silent still counts as alive. */
export const LEASE_MS = 5000
/** How long the last beat of a server is remembered. */
export const MEMORY_MS = 600_000
/** An alarm that a server has been given rings again after this long, unless its room has changed. */
export const SNOOZE_MS = 1000
export const ALARMS_PER_BEAT = 200

/** An ended game as it waits in the store for `onGameEnd`. */
export interface StoredResult {
  id: string
  json: string
}

/** A server's sign of life. */
export interface BeatRequest {
  server: string
  /** For how long it has rested, in touch with the store. That silence was no outage. */
  restedMs: number
  /** The results that it is still delivering, which stay its own for another lease. */
  delivering: string[]
  /** How many more it would take. */
  capacity: number
}

/** The store's answer to a beat. */
export interface Beat {
  now: number
  /** The last beat of each server. */
  servers: Map<string, number>
  /** Whether the store has one server at a time, so that any other is known to have ended. */
  isExclusive: boolean
  /** The rooms in which something is due: a flag, a leaver's loss or a computer's move. */
  alarms: string[]
  nextAlarm: number
  results: StoredResult[]
  /** The size of all the results that have yet to be accepted. */
  backlogBytes: number
}
