import { GameError } from '../../core/error'
import { BEAT_MS } from '../clock/beat'
import { Heartbeat } from '../clock/heartbeat'
import type { Transaction } from '../games/transaction'
import type { Settings } from '../options'
import { type Report, reportTo } from '../report'
import { openStore } from '../store/open-store'
import type { Store } from '../store/store'
import type { Audience } from './audience'
import { Computers } from './computers'
import { MineLayer } from './mine-layer'
import { Outbox } from './outbox'
import { Presence } from './presence'
import { Reconciler } from './reconciler'
import { Rooms } from './rooms'
import { Timeouts } from './timeouts'

/** The parts of a server below its connections, and what joins them. */
export class Host {
  readonly rooms = new Rooms(this)
  readonly mineLayer = new MineLayer()
  readonly heartbeat: Heartbeat
  readonly timeouts: Timeouts
  readonly outbox: Outbox
  private readonly computers: Computers
  private readonly reconciler = new Reconciler(this)
  /** Whether the clients may hold what the store has lost. They are told once it answers again. */
  private isInDoubt = false

  private constructor(
    readonly settings: Settings,
    readonly audience: Audience,
    readonly store: Store,
    readonly presence: Presence,
    readonly report: Report,
  ) {
    this.outbox = new Outbox(store, settings)
    this.heartbeat = new Heartbeat({
      send: (restedMs) => store.beat({ server: presence.server, restedMs, ...this.outbox.workload() }),
      poll: () => store.poll(settings.onGameEnd !== undefined),
      isBusy: () => !presence.isEmpty() || this.outbox.hasWork() || !store.isAvailable(),
      onBeat: (beat) => {
        if (this.isInDoubt) this.haveAllRejoin()
        for (const id of beat.alarms) void this.attend(id)
        this.outbox.take(beat)
      },
      onTime: (notice) => audience.time(notice),
      onGap: () => this.excusePlayers(),
      onCutOff: () => audience.hangUp(),
    })
    this.timeouts = new Timeouts(presence, this.heartbeat, settings.limits)
    this.computers = new Computers(this.rooms, presence, this.timeouts, settings.limits, report)
  }

  static async start(settings: Settings, audience: Audience): Promise<Host> {
    const [presence, report] = [new Presence(), reportTo(settings.onError)]
    let host: Host | undefined = undefined
    const listener = {
      news: (id: string, text: string) => host?.rooms.hear(id, text).catch(() => report('a broadcast cannot be read')),
      missedNews: () => host?.haveAllRejoin(),
      reopened: () => host?.doubt(),
    }
    host = new Host(settings, audience, await openStore(settings, presence.server, listener, report), presence, report)
    await host.beat()
    host.reconciler.start()
    return host
  }

  isHealthy(): boolean {
    return this.heartbeat.isHealthy() && this.store.isAvailable()
  }

  /** Brings a room up to date with who is here and with the time. Where the store fails, the reconciler tries again. */
  async attend(id: string): Promise<void> {
    this.presence.unsettled.delete(id)
    try {
      await this.rooms.transact(id, (transaction) => this.timeouts.attend(transaction))
    } catch (error) {
      if (!(error instanceof GameError)) this.settings.onError(error)
      else if (error.code === 'UNAVAILABLE') this.presence.unsettled.add(id)
    }
  }

  transacted({ id, room, now, results, entries }: Transaction): void {
    if (room.computerToAct()) this.computers.wake(id)
    const isDue = entries.length > 0 && (room.deadline() ?? Infinity) < now + BEAT_MS
    if (isDue || results.length > 0) this.heartbeat.hurry()
  }

  doubt(): void {
    this.isInDoubt = true
    this.rooms.doubtAll()
  }

  /** `hangUp` ends the connections, once nothing else would start work. */
  async stop(hangUp: () => Promise<void>): Promise<void> {
    this.reconciler.stop()
    this.timeouts.isClosing = true
    await this.computers.stop()
    await hangUp()
    // For the results of the last moves.
    if (this.settings.onGameEnd) await this.beat().then(() => this.beat())
    this.heartbeat.stop()
    await this.outbox.finish()
    await this.store.close()
  }

  /** Where the store refuses it, the operator has been told, and the health route says so until it is mended. */
  private beat(): Promise<void> {
    return this.heartbeat.beat().catch(() => {})
  }

  private haveAllRejoin(): void {
    this.isInDoubt = false
    for (const room of this.presence.attendedRooms()) this.audience.check({ room })
  }

  private excusePlayers(): void {
    for (const id of this.presence.attendedRooms()) {
      const cached = this.rooms.peek(id)
      if (!cached || cached.room.timing.current()) void this.attend(id)
    }
  }
}
