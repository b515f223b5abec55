import { roomNotFound } from '../../protocol/requests'
import type { SocketServer } from '../connections/socket'
import type { Limits } from '../limits'
import type { StoredResult } from '../rooms/ended-game'
import { HostedRoom, type StoredRoom } from '../rooms/hosted-room'
import { type Circumstances, Transaction } from '../rooms/transaction'
import type { Beat, BeatRequest } from '../time/beat'
import { LocalAgenda } from './local-agenda'
import { announce, type Creation, lifetimeOf, type Listing, type Revised, type Rooms } from './rooms'

interface Held {
  /** While nobody attends a room it is kept as a save, which is far smaller. */
  room: HostedRoom | StoredRoom
  revision: number
  expiresAt: number
}

/** The rooms of a server that runs alone. Nothing can race, and a task never waits, so there is no log and no queue. */
export class LocalRooms implements Rooms {
  private readonly held = new Map<string, Held>()
  /** The rooms of those who wait for a quick match, the oldest first. */
  private readonly listings = new Map<string, Listing>()
  private readonly agenda = new LocalAgenda()

  constructor(
    private readonly limits: Limits,
    private readonly io: SocketServer,
  ) {}

  async create(id: string, room: HostedRoom, listing?: Listing): Promise<Creation> {
    const isFull = this.held.size >= this.limits.rooms
    const instead = this.held.has(id) ? 'exists' : (this.takePartner(listing) ?? (isFull && 'full'))
    if (instead) return (room.dispose(), instead)
    this.held.set(id, { room, revision: 1, expiresAt: Date.now() + lifetimeOf(room, this.limits) })
    if (listing) this.listings.set(id, listing)
    return 'created'
  }

  async transact<T>(id: string, circumstances: Circumstances, task: (transaction: Transaction) => T): Promise<T> {
    const [held, now] = [this.held.get(id), Date.now()]
    if (!held || held.expiresAt <= now) throw roomNotFound()
    const room = held.room instanceof HostedRoom ? held.room : (held.room = HostedRoom.load(held.room))
    const transaction = new Transaction(id, room, held.revision, circumstances)
    const result = task(transaction)
    if (transaction.updates.length === 0) return result

    held.revision = transaction.revision
    held.expiresAt = now + lifetimeOf(room, this.limits)
    const alarm = room.alarm()
    if (alarm !== undefined) this.agenda.alarms.set(id, alarm)
    else if (transaction.hadAlarm) this.agenda.alarms.delete(id)
    for (const ended of transaction.results) this.agenda.results.set(ended.id, { ...ended, due: 0 })
    if (held.expiresAt === now) this.delete(id, held)

    // The rest of the batch is judged before anything is written: see `Service.nextBatch`.
    await Promise.resolve()
    announce(this.io, transaction)
    return result
  }

  peek(id: string): Revised | undefined {
    const held = this.held.get(id)
    return held?.room instanceof HostedRoom ? (held as Revised) : undefined
  }

  async revisions(ids: string[]): Promise<number[]> {
    return ids.map((id) => this.held.get(id)?.revision ?? 0)
  }

  tidy(isAttended: (id: string) => boolean): void {
    const now = Date.now()
    for (const [id, held] of this.held) {
      const { room } = held
      if (held.expiresAt <= now) {
        this.delete(id, held)
      } else if (room instanceof HostedRoom && !isAttended(id)) {
        held.room = room.toJSON()
        room.dispose()
      }
    }
  }

  async beat(request: BeatRequest): Promise<Beat> {
    return this.agenda.beat(request)
  }

  async postponeResult(id: string, until: number): Promise<void> {
    this.agenda.results.get(id)!.due = until
  }

  async forgetResult(id: string): Promise<void> {
    this.agenda.results.delete(id)
  }

  fleetingResults(): StoredResult[] {
    return [...this.agenda.results.values()]
  }

  isAvailable(): boolean {
    return true
  }

  private takePartner(listing: Listing | undefined): { partner: string } | undefined {
    if (!listing) return undefined
    for (const [partner, { lobby, seeker }] of this.listings) {
      if (lobby === listing.lobby && seeker !== listing.seeker && this.listings.delete(partner)) return { partner }
    }
    return undefined
  }

  private delete(id: string, { room }: Held): void {
    for (const map of [this.held, this.listings, this.agenda.alarms]) map.delete(id)
    if (room instanceof HostedRoom) room.dispose()
  }
}
