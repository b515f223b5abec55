import {
  ALARMS_PER_BEAT,
  type Beat,
  type BeatRequest,
  MEMORY_MS,
  OUTAGE_MS,
  SNOOZE_MS,
  type StoredResult,
} from '../clock/beat'

/** The play time, and the last beat of each run of the server. */
export interface StoredTime {
  now: number
  servers: [string, number][]
}

/** The play time of a server that runs alone, and what falls due in it. Its outages are its stalls and restarts. */
export class Agenda {
  readonly alarms = new Map<string, number>()
  /** Rooms that need attention once. */
  readonly reminders: string[] = []
  readonly results = new Map<string, StoredResult & { due: number }>()
  private readonly servers: Map<string, number>
  private playTime: number
  private beatAt = performance.now()
  private isResting = false

  constructor({ now, servers }: StoredTime = { now: 0, servers: [] }) {
    this.playTime = now
    this.servers = new Map(servers)
  }

  /** No earlier than any moment that the server has read off its heartbeat. */
  now(): number {
    return Math.round(this.playTime + Math.min(this.isResting ? Infinity : OUTAGE_MS, performance.now() - this.beatAt))
  }

  /** The server is alive as it writes this, which is all that a later run will know of its end. */
  toJSON(server: string): StoredTime {
    const now = this.now()
    const earlier = [...this.servers].filter(([name, seen]) => name !== server && now - seen < MEMORY_MS)
    return { now, servers: [...earlier, [server, now]] }
  }

  poll(wantsResults: boolean): boolean {
    this.isResting = true
    return this.alarms.size > 0 || (wantsResults && this.results.size > 0)
  }

  beat({ restedMs, capacity }: BeatRequest): Beat {
    const passed = performance.now() - this.beatAt
    this.beatAt += passed
    this.isResting = false
    if (passed <= OUTAGE_MS + restedMs) this.playTime += passed
    const now = Math.round(this.playTime)
    const alarms = this.reminders.splice(0, ALARMS_PER_BEAT)
    let nextAlarm = this.reminders.length > 0 ? now : Infinity
    for (const [id, due] of this.alarms) {
      const rings = due <= now && alarms.length < ALARMS_PER_BEAT
      if (rings) alarms.push(id)
      if (rings) this.alarms.set(id, now + SNOOZE_MS)
      nextAlarm = Math.min(nextAlarm, rings ? now + SNOOZE_MS : due)
    }
    const results: StoredResult[] = []
    let backlogBytes = 0
    for (const result of this.results.values()) {
      backlogBytes += result.json.length
      if (results.length >= capacity || result.due > now) continue
      result.due = Infinity
      results.push(result)
    }
    return { now, servers: this.servers, isExclusive: true, alarms, nextAlarm, results, backlogBytes }
  }
}
