import { GameError } from '../error'
import type { Hub } from './hub'
import type { Store } from './store'

const INTERVAL_MS = 2000
const ROOMS_PER_CALL = 500

/**
 * Repairs what messages alone cannot: it tells clients of broadcasts that they may have missed and of rooms that have
 * expired, marks the players of a dead server as gone, and frees the games that nobody here is watching.
 */
export class Sweeper {
  private timer?: NodeJS.Timeout
  private stopped = false
  /** The revision of each room at the last sweep. */
  private announced = new Map<string, number>()

  constructor(
    private readonly hub: Hub,
    private readonly store: Store,
    private readonly alsoRun: () => void,
  ) {}

  /** Sweeps now, which takes out this server's lease, and from then on at intervals. */
  async start(): Promise<void> {
    await this.sweep().catch((error) => this.report(error))
    if (!this.stopped) this.timer = setTimeout(() => void this.start(), INTERVAL_MS).unref()
  }

  stop(): void {
    this.stopped = true
    clearTimeout(this.timer)
  }

  /** For a store that is back and may have lost writes: neither this server nor its clients can trust a revision. */
  startOver(): void {
    const { io, rooms, presence } = this.hub
    rooms.doubtAll()
    for (const room of presence.attendedRooms()) io.local.to(room).emit('check', { room })
  }

  private async sweep(): Promise<void> {
    const { rooms, presence } = this.hub
    this.alsoRun()
    rooms.evictUnless((id) => presence.attends(id))
    const alive = await this.store.heartbeat(presence.server)
    const attended = presence.attendedRooms()
    const announced = new Map<string, number>()
    for (let start = 0; start < attended.length && !this.stopped; start += ROOMS_PER_CALL) {
      const ids = attended.slice(start, start + ROOMS_PER_CALL)
      const revisions = await this.store.revisions(ids)
      ids.forEach((id, index) => {
        announced.set(id, revisions[index]!)
        this.inspect(id, revisions[index]!, alive)
      })
      // A store in memory answers at once, so without this a sweep would hold up every request.
      await new Promise(setImmediate)
    }
    this.announced = announced
  }

  private inspect(id: string, revision: number, alive: string[]): void {
    const { io, rooms, presence } = this.hub
    if (revision === 0) return void io.local.to(id).emit('check', { room: id })
    if (revision !== this.announced.get(id)) io.local.to(id).emit('check', { room: id, revision })

    const cached = rooms.peek(id)
    if (cached && cached.revision >= revision && !presence.correction(id, cached.room, alive)) return
    rooms.transact(id, (transaction) => presence.correct(transaction, alive)).catch((error) => this.report(error))
  }

  // An outage or an expired room is for the next sweep to deal with.
  private report(error: unknown): void {
    if (!(error instanceof GameError)) this.hub.settings.onError(error)
  }
}
