import type { StoredResult } from '../rooms/ended-game'
import { ALARMS_PER_BEAT, type Beat, type BeatRequest, OUTAGE_MS, SNOOZE_MS } from '../time/beat'

/** The play time of a server that runs alone, and what falls due in it. Its outages are its own stalls. */
export class LocalAgenda {
  /** When a game is due to end by itself, by room. */
  readonly alarms = new Map<string, number>()
  readonly results = new Map<string, StoredResult & { due: number }>()
  private playTime = 0
  private beatAt = performance.now()

  beat({ server, capacity }: BeatRequest): Beat {
    const passed = performance.now() - this.beatAt
    this.beatAt += passed
    if (passed <= OUTAGE_MS) this.playTime += passed
    const now = Math.round(this.playTime)
    const beat: Beat = {
      now,
      servers: new Map([[server, now]]),
      alarms: [],
      nextAlarm: Infinity,
      results: [],
      backlogBytes: 0,
    }
    for (const [id, due] of this.alarms) {
      if (due > now || beat.alarms.length === ALARMS_PER_BEAT) {
        beat.nextAlarm = Math.min(beat.nextAlarm, due)
      } else {
        beat.alarms.push(id)
        this.alarms.set(id, now + SNOOZE_MS)
      }
    }
    for (const result of this.results.values()) {
      beat.backlogBytes += result.json.length
      if (beat.results.length >= capacity || result.due > now) continue
      result.due = Infinity
      beat.results.push(result)
    }
    return beat
  }
}
