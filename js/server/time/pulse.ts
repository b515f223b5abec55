import type { TimeNotice } from '../../protocol/messages'
import { type Beat, BEAT_MS, CUT_OFF_MS, LEASE_MS, MEMORY_MS, OUTAGE_MS } from './beat'

/** A reading this far from what was expected is news to the clients. */
const JUMP_MS = 250

export interface PulseListener {
  beat(beat: Beat): void
  /** Play time has stopped, started or jumped. */
  time(notice: TimeNotice): void
  /** This server has been silent while others went on. */
  gap(): void
  /** Its beats keep failing. It is told again for as long as they do. */
  cutOff(): void
}

/** A server's beats, and what they tell it of the time and of the other servers. */
export class Pulse {
  /** The latest span in which this server was silent while play time went on. */
  gap?: { from: number; to: number }
  /** The latest silence that cost it its players: the play time at its start, and the process's time at its end. */
  private cutOff?: { from: number; endedAt: number }
  private hungUpAt = performance.now()
  private latest?: Beat
  private sentAt = -Infinity
  private receivedAt = 0
  private hasFailed = false
  private beating?: Promise<void>
  private isHurried = false
  private isStopped = false
  private timer?: NodeJS.Timeout
  /** When each server that the store did not list was first asked about. */
  private readonly strangers = new Map<string, number>()

  constructor(
    private readonly send: () => Promise<Beat>,
    private readonly listener: PulseListener,
  ) {}

  now(): number {
    const passed = this.hasFailed ? 0 : Math.min(OUTAGE_MS, performance.now() - this.receivedAt)
    return this.confirmed() + Math.round(passed)
  }

  notice(): TimeNotice {
    return { now: this.now(), running: !this.hasFailed }
  }

  isHealthy(): boolean {
    return !this.hasFailed
  }

  /** Whether there may have been an outage, so that only another beat can tell the time. */
  isStale(): boolean {
    return this.hasFailed || performance.now() - this.sentAt > OUTAGE_MS
  }

  /** The last beat of another server, if it has been silent for longer than this. */
  silentSince(server: string, longerThanMs: number): number | undefined {
    let seen = this.latest?.servers.get(server) ?? this.strangers.get(server)
    // It may have started since this server's last beat.
    if (seen === undefined) this.strangers.set(server, (seen = this.confirmed()))
    return this.confirmed() - seen > longerThanMs ? seen : undefined
  }

  /** The start of this server's outage, if that is so recent that a player who is missing now went because of it. */
  cutOffSince(): number | undefined {
    return this.cutOff && performance.now() - this.cutOff.endedAt < LEASE_MS ? this.cutOff.from : undefined
  }

  /** Beats now, or joins the beat under way, and goes on beating from then on. */
  beat(): Promise<void> {
    return (this.beating ??= this.beatOnce().finally(() => {
      this.beating = undefined
      const untilAlarm = this.hasFailed ? Infinity : this.latest!.nextAlarm - this.now()
      this.schedule(this.isHurried ? 0 : Math.max(0, Math.min(BEAT_MS, untilAlarm)))
    }))
  }

  /** For when the store has something that should not wait for the next beat. */
  hurry(): void {
    if (!this.isHurried && !this.beating) this.schedule(0)
    this.isHurried = true
  }

  stop(): void {
    this.isStopped = true
    clearTimeout(this.timer)
  }

  private confirmed(): number {
    return this.latest?.now ?? 0
  }

  private schedule(delayMs: number): void {
    clearTimeout(this.timer)
    // The store has told the operator of a failure.
    if (!this.isStopped) this.timer = setTimeout(() => this.beat().catch(() => {}), delayMs).unref()
  }

  private async beatOnce(): Promise<void> {
    const [sentAt, before] = [performance.now(), this.latest]
    this.isHurried = false
    const beat = await this.send().catch((error: unknown) => {
      const isNews = !this.hasFailed
      this.hasFailed = true
      if (isNews) this.listener.time(this.notice())
      if (performance.now() - Math.max(this.receivedAt, this.hungUpAt) > CUT_OFF_MS) {
        this.hungUpAt = performance.now()
        this.listener.cutOff()
      }
      throw error
    })
    if (before && beat.now < before.now) {
      // The store has lost writes, and play time with them. What was noted in the old time would lie in the future.
      this.gap = undefined
      this.strangers.clear()
      this.cutOff = { from: beat.now, endedAt: performance.now() }
    } else if (before && performance.now() - this.receivedAt > CUT_OFF_MS) {
      this.cutOff = { from: before.now, endedAt: performance.now() }
    }
    const expected = this.confirmed() + performance.now() - this.receivedAt
    const isNews = this.hasFailed || Math.abs(beat.now - expected) > JUMP_MS
    this.latest = beat
    this.sentAt = sentAt
    this.receivedAt = performance.now()
    this.hasFailed = false
    for (const [server, seen] of this.strangers) if (beat.now - seen > MEMORY_MS) this.strangers.delete(server)

    if (isNews) this.listener.time(this.notice())
    if (before && beat.now - before.now > OUTAGE_MS) {
      this.gap = { from: before.now, to: beat.now }
      this.listener.gap()
    }
    this.listener.beat(beat)
  }
}
