import { type Beat, type BeatRequest, REST_MS, type StoredResult } from '../clock/beat'
import { Agenda, type StoredTime } from './agenda'
import type { Append, Creation, Filing, Store, Tail, Write } from './store'

type Seeker = NonNullable<Filing['seeker']>

/** A room, or one write to it. Its moments are in play time, so that no room expires while the server is down. */
export interface RoomRecord extends Tail, Pick<Filing, 'alarm'> {
  expiresAt: number
  givesWayAt?: number
  listing?: { game: string; summary: string; expiresAt: number }
}

export interface Contents {
  time?: StoredTime
  rooms: Map<string, RoomRecord>
  results: StoredResult[]
}

/** Hears of each change, to keep a copy. */
export interface Journal {
  write(id: string, record: RoomRecord, isCheckpoint: boolean): void
  delete(id: string): void
  /** With no JSON, the result is forgotten. */
  result(id: string, json?: string): void
}

/** The rooms of a server that runs alone. */
export class MemoryStore implements Store {
  readonly agenda: Agenda
  private readonly rooms: Map<string, RoomRecord>
  /** The rooms of those who wait for a quick match, the oldest first. */
  private readonly seekers = new Map<string, Seeker>()
  private readonly listed = new Set<string>()
  /** Those ids in order, from the first reading until one comes or goes. */
  private sorted?: string[]
  private sweptAt = 0

  constructor(
    { time, rooms, results }: Contents = { rooms: new Map(), results: [] },
    private readonly journal?: Journal,
  ) {
    this.agenda = new Agenda(time)
    this.rooms = rooms
    for (const result of results) this.agenda.results.set(result.id, { ...result, due: 0 })
    for (const [id, room] of rooms) {
      this.file(id, room)
      // Its players were cut off with the server, and the room does not say so yet.
      if (room.givesWayAt === undefined) this.agenda.reminders.push(id)
    }
  }

  async create(id: string, write: Write, limit: number): Promise<Creation> {
    const { seeker } = write.filing
    if (this.find(id)) return 'exists'
    const partner = seeker && this.takePartner(seeker)
    if (partner) return { partner }
    if (!this.makeRoom(limit)) return 'full'
    if (seeker) this.seekers.set(id, seeker)
    this.write(id, [], write)
    return 'created'
  }

  async read(id: string, after: number): Promise<Tail | null> {
    const room = this.find(id)
    if (!room) return null
    const { revision, lines } = room
    return { revision, lines: lines.slice(Math.max(0, lines.length - (revision - after))) }
  }

  async append(id: string, append: Append): Promise<boolean> {
    const room = this.find(id)
    if (room?.revision !== append.expected) return false
    if (append.before.seeker && !append.filing.seeker) this.seekers.delete(id)
    this.write(id, append.isCheckpoint ? [] : room.lines, append)
    return true
  }

  async revisions(ids: string[]): Promise<number[]> {
    return ids.map((id) => this.find(id)?.revision ?? 0)
  }

  async list(game: string | undefined, after: string, count: number): Promise<string[]> {
    const [now, summaries]: [number, string[]] = [this.agenda.now(), []]
    this.sorted ??= [...this.listed].sort()
    for (const id of this.sorted) {
      const listing = id > after ? this.rooms.get(id)!.listing! : undefined
      if (!listing || listing.expiresAt <= now || listing.game !== (game ?? listing.game)) continue
      if (summaries.push(listing.summary) === count) break
    }
    return summaries
  }

  async beat(request: BeatRequest): Promise<Beat> {
    this.sweep()
    return this.agenda.beat(request)
  }

  async poll(wantsResults: boolean): Promise<boolean> {
    const hasWork = this.agenda.poll(wantsResults)
    this.sweep()
    return hasWork
  }

  async postponeResult(id: string, until: number): Promise<void> {
    const result = this.agenda.results.get(id)
    if (result) result.due = until
  }

  async forgetResult(id: string): Promise<void> {
    this.agenda.results.delete(id)
    this.journal?.result(id)
  }

  fleetingResults(): StoredResult[] {
    return [...this.agenda.results.values()]
  }

  isAvailable(): boolean {
    return true
  }

  async close(): Promise<void> {}

  private find(id: string): RoomRecord | undefined {
    const room = this.rooms.get(id)
    return room && room.expiresAt <= this.agenda.now() ? void this.delete(id) : room
  }

  private write(id: string, log: string[], { revision, lines, isCheckpoint, filing, results }: Write): void {
    const [now, { lifetimeMs, givesWayMs, alarm, listing: shown }] = [this.agenda.now(), filing]
    const listing = shown && { game: shown.game, summary: shown.summary, expiresAt: now + shown.lifetimeMs }
    const givesWayAt = givesWayMs === undefined ? undefined : now + givesWayMs
    const room: RoomRecord = { revision, lines, expiresAt: now + lifetimeMs, givesWayAt, alarm, listing }
    this.journal?.write(id, room, isCheckpoint)
    log.push(...lines)
    room.lines = log
    // Into the old record, since one that is new with each move outlives the collector's nursery.
    const kept = this.rooms.get(id)
    if (kept) Object.assign(kept, room)
    else this.rooms.set(id, room)
    this.file(id, room)
    for (const result of results) {
      this.agenda.results.set(result.id, { ...result, due: 0 })
      this.journal?.result(result.id, result.json)
    }
    if (lifetimeMs === 0) this.delete(id)
  }

  private file(id: string, { alarm, listing }: Partial<RoomRecord>): void {
    if (alarm === undefined) this.agenda.alarms.delete(id)
    else this.agenda.alarms.set(id, alarm)
    if (this.listed.has(id) === Boolean(listing)) return
    this.sorted = undefined
    if (listing) this.listed.add(id)
    else this.listed.delete(id)
  }

  private delete(id: string): void {
    this.rooms.delete(id)
    this.seekers.delete(id)
    this.file(id, {})
    this.journal?.delete(id)
  }

  private sweep(): void {
    const now = this.agenda.now()
    if (now - this.sweptAt < REST_MS / 2) return
    this.sweptAt = now
    for (const [id, { expiresAt }] of this.rooms) if (expiresAt <= now) this.delete(id)
  }

  private makeRoom(limit: number): boolean {
    while (this.rooms.size >= limit) {
      let [first, earliest]: [string | undefined, number] = [undefined, this.agenda.now()]
      for (const [id, { expiresAt, givesWayAt = expiresAt }] of this.rooms) {
        if (givesWayAt < earliest || (!first && givesWayAt === earliest)) [first, earliest] = [id, givesWayAt]
      }
      if (!first) return false
      this.delete(first)
    }
    return true
  }

  private takePartner({ lobby, name }: Seeker): string | undefined {
    for (const [id, other] of this.seekers) {
      if (other.lobby === lobby && other.name !== name && this.seekers.delete(id)) return id
    }
    return undefined
  }
}
