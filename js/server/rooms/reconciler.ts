import { GameError } from '../../core/error'
import type { Presence } from './presence'
import type { Rooms, RoomsOwner } from './rooms'
import type { Timeouts } from './timeouts'

const INTERVAL_MS = 2000
const ROOMS_PER_CALL = 500

/** A room's revision at a sweep, and for how many sweeps before it has been the same. */
interface Sighting {
  revision: number
  quietSweeps: number
}

interface ReconcilerOwner extends Pick<RoomsOwner, 'settings' | 'store' | 'audience'> {
  readonly rooms: Rooms
  readonly presence: Presence
  readonly timeouts: Timeouts
  attend(id: string): Promise<void>
}

/**
 * Repairs what messages alone cannot: it tells clients of broadcasts that they may have missed and of rooms that have
 * expired, marks the players of a dead server as gone, and frees the games that nobody here is watching.
 */
export class Reconciler {
  private timer?: NodeJS.Timeout
  private stopped = false
  private seen = new Map<string, Sighting>()

  constructor(private readonly host: ReconcilerOwner) {}

  start(): void {
    if (this.stopped) return
    this.timer = setTimeout(async () => {
      // An outage is for the next sweep to deal with.
      await this.sweep().catch((error) => error instanceof GameError || this.host.settings.onError(error))
      this.start()
    }, INTERVAL_MS).unref()
  }

  stop(): void {
    this.stopped = true
    clearTimeout(this.timer)
  }

  private async sweep(): Promise<void> {
    const { rooms, store, presence } = this.host
    rooms.tidy((id) => presence.headcount(id) > 0)
    for (const id of presence.unsettled) void this.host.attend(id)
    const attended = presence.attendedRooms()
    const seen = new Map<string, Sighting>()
    for (let start = 0; start < attended.length && !this.stopped; start += ROOMS_PER_CALL) {
      const ids = attended.slice(start, start + ROOMS_PER_CALL)
      const revisions = await store.revisions(ids)
      ids.forEach((id, index) => {
        const [revision, last] = [revisions[index]!, this.seen.get(id)]
        const sighting = { revision, quietSweeps: last?.revision === revision ? last.quietSweeps + 1 : 0 }
        seen.set(id, sighting)
        this.inspect(id, sighting)
      })
      // Rooms in memory answer at once, so without this a sweep would hold up every request.
      await new Promise(setImmediate)
    }
    this.seen = seen
  }

  private inspect(id: string, { revision, quietSweeps }: Sighting): void {
    const { audience, rooms, timeouts } = this.host
    if (revision === 0) return audience.check({ room: id })
    // In a busy room, the next update shows a client what it has missed.
    if (quietSweeps === 1) audience.check({ room: id, revision })

    const cached = rooms.peek(id)
    if (!cached || cached.revision < revision || timeouts.correction(id, cached.room)) void this.host.attend(id)
  }
}
