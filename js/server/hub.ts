import { GameError } from '../core/error'
import type { Presence } from './connections/presence'
import type { SocketServer } from './connections/socket'
import type { Settings } from './options'
import { Reporter } from './reporter'
import { MineLayer } from './rooms/mine-layer'
import type { Circumstances, Transaction } from './rooms/transaction'
import type { Rooms } from './storage/rooms'
import { type Beat, BEAT_MS } from './time/beat'
import { Pulse } from './time/pulse'
import { Timekeeper } from './time/timekeeper'

/** What all the connections of a server share, and their one way to a room. */
export class Hub {
  readonly mineLayer = new MineLayer()
  readonly reporter: Reporter
  readonly pulse: Pulse
  readonly timekeeper: Timekeeper
  private readonly circumstances: Circumstances

  constructor(
    readonly io: SocketServer,
    readonly settings: Settings,
    readonly rooms: Rooms,
    readonly presence: Presence,
  ) {
    this.reporter = new Reporter(rooms, settings)
    this.pulse = new Pulse(() => rooms.beat({ server: presence.server, ...this.reporter.workload() }), {
      beat: (beat) => this.answer(beat),
      time: (notice) => io.emit('time', notice),
      gap: () => this.excusePlayers(),
      // Their clients reconnect, perhaps to a server that can reach the rooms.
      cutOff: () => io.sockets.sockets.forEach(({ conn }) => conn.close()),
    })
    this.timekeeper = new Timekeeper(presence, this.pulse, settings.limits)
    this.circumstances = { now: () => this.pulse.now(), wantsResults: settings.onGameEnd !== undefined }
  }

  /** Runs a task on a room, perhaps more than once. What it did before a `GameError`, such as a flag's fall, stands. */
  async transact<T>(id: string, task: (transaction: Transaction) => T): Promise<T> {
    if (this.pulse.isStale()) await this.pulse.beat()
    let [failure, isUrgent]: [GameError | undefined, boolean] = [undefined, false]
    const result = await this.rooms.transact(id, this.circumstances, (transaction) => {
      const { room, results, entries, now } = transaction
      if (this.circumstances.wantsResults && !room.counts) transaction.apply({ type: 'count' })
      try {
        failure = undefined
        return task(transaction)
      } catch (error) {
        if (!(error instanceof GameError)) throw error
        return void (failure = error)
      } finally {
        isUrgent = results.length > 0 || (entries.length > 0 && (room.alarm() ?? Infinity) < now + BEAT_MS)
      }
    })
    if (isUrgent) this.pulse.hurry()
    if (failure) throw failure
    return result as T
  }

  /** Brings a room up to date with who is here and with the time. Where the store fails, a sweep tries again. */
  async attend(id: string): Promise<void> {
    this.presence.unsettled.delete(id)
    try {
      await this.transact(id, (transaction) => this.timekeeper.attend(transaction))
    } catch (error) {
      if (!(error instanceof GameError)) this.settings.onError(error)
      else if (error.code === 'UNAVAILABLE') this.presence.unsettled.add(id)
    }
  }

  private answer(beat: Beat): void {
    for (const id of beat.alarms) void this.attend(id)
    this.reporter.take(beat)
  }

  private excusePlayers(): void {
    for (const id of this.presence.attendedRooms()) {
      const cached = this.rooms.peek(id)
      if (!cached || cached.room.clock) void this.attend(id)
    }
  }
}
