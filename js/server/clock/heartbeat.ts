import type { TimeNotice } from '../../protocol/messages'
import { type Beat, BEAT_MS, CUT_OFF_MS, LEASE_MS, OUTAGE_MS, REST_MS } from './beat'

/** A reading this far from what was expected is news to the clients. */
const JUMP_MS = 250

export interface HeartbeatOwner {
  /** Beats at the store. */
  send(restedMs: number): Promise<Beat>
  /** Asks the store, far more cheaply, whether it holds anything that falls due. */
  poll(): Promise<boolean>
  /** Whether this server has reasons of its own to go on beating. */
  isBusy(): boolean
  onBeat(beat: Beat): void
  /** Play time has stopped, started or jumped. */
  onTime(notice: TimeNotice): void
  /** This server has been silent while others went on. */
  onGap(): void
  /** Its beats keep failing. It is told again for as long as they do. */
  onCutOff(): void
}

/** A server's beats, and what they tell it of the time and of the other servers. With nothing to time, it rests. */
export class Heartbeat {
  /** The latest span in which this server was silent while play time went on. */
  gap?: { from: number; to: number }
  /** The latest silence that cost it its players: the play time at its start, and the process's time at its end. */
  private cutOff?: { from: number; endedAt: number }
  private hungUpAt = performance.now()
  private latest?: Beat
  private sentAt = -Infinity
  private receivedAt = 0
  private state: 'beating' | 'resting' | 'failing' = 'beating'
  private beating?: Promise<void>
  private isHurried = false
  private isStopped = false
  private timer?: NodeJS.Timeout

  constructor(private readonly owner: HeartbeatOwner) {}

  now(): number {
    const most = this.state === 'beating' ? OUTAGE_MS : this.state === 'resting' ? Infinity : 0
    return this.confirmed() + Math.round(Math.min(most, performance.now() - this.receivedAt))
  }

  notice(): TimeNotice {
    return { now: this.now(), running: this.isHealthy() }
  }

  isHealthy(): boolean {
    return this.state !== 'failing'
  }

  /** Whether there may have been an outage, so that only another beat can tell the time. */
  isStale(): boolean {
    return this.state !== 'beating' || performance.now() - this.sentAt > OUTAGE_MS
  }

  /**
   * The last sign of life of another server, if it has been silent for longer than this. It was alive at `seenAt`, which
   * may be after the beat that this server last heard of.
   */
  silentSince(server: string, seenAt: number, longerThanMs: number): number | undefined {
    const since = Math.max(seenAt, this.latest?.servers.get(server) ?? 0)
    return this.latest?.isExclusive || this.confirmed() - since > longerThanMs ? since : undefined
  }

  /** The start of this server's outage, if that is so recent that a player who is missing now went because of it. */
  cutOffSince(): number | undefined {
    return this.cutOff && performance.now() - this.cutOff.endedAt < LEASE_MS ? this.cutOff.from : undefined
  }

  /** Beats now, or joins the beat under way, and goes on from there by itself. */
  beat(): Promise<void> {
    return (this.beating ??= this.beatOnce().finally(() => {
      this.beating = undefined
      const untilAlarm = this.state === 'failing' ? BEAT_MS : this.latest!.nextAlarm - this.now()
      if (untilAlarm === Infinity && !this.isHurried && !this.owner.isBusy()) this.state = 'resting'
      this.schedule(this.state === 'resting' ? REST_MS : this.isHurried ? 0 : Math.min(BEAT_MS, untilAlarm))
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
    if (!this.isStopped) this.timer = setTimeout(() => this.wake().catch(() => {}), Math.max(0, delayMs)).unref()
  }

  private async wake(): Promise<void> {
    const mayRest = () => this.state === 'resting' && !this.beating && !this.isHurried && !this.owner.isBusy()
    const hasWork = !mayRest() || (await this.owner.poll().catch(() => (this.fail(), true)))
    if (!hasWork && mayRest()) this.schedule(REST_MS)
    else if (!this.isStopped) await this.beat()
  }

  private fail(): void {
    const isNews = this.state !== 'failing'
    if (this.state === 'resting') this.hungUpAt = performance.now()
    this.state = 'failing'
    if (isNews) this.owner.onTime(this.notice())
    if (performance.now() - Math.max(this.receivedAt, this.hungUpAt) <= CUT_OFF_MS) return
    this.hungUpAt = performance.now()
    this.owner.onCutOff()
  }

  private async beatOnce(): Promise<void> {
    const [sentAt, before] = [performance.now(), this.latest]
    const hasRested = this.state === 'resting'
    this.isHurried = false
    const beat = await this.owner.send(hasRested ? Math.round(sentAt - this.receivedAt) : 0).catch((error: unknown) => {
      this.fail()
      throw error
    })
    const silentMs = performance.now() - this.receivedAt
    if (before && beat.now < before.now) {
      // The store has lost writes, and play time with them. What was noted in the old time would lie in the future.
      this.gap = undefined
      this.cutOff = { from: beat.now, endedAt: performance.now() }
    } else if (before && !hasRested && silentMs > CUT_OFF_MS) {
      this.cutOff = { from: before.now, endedAt: performance.now() }
    }
    const isNews = this.state === 'failing' || Math.abs(beat.now - this.confirmed() - silentMs) > JUMP_MS
    this.latest = beat
    this.sentAt = sentAt
    this.receivedAt = performance.now()
    this.state = 'beating'

    if (isNews) this.owner.onTime(this.notice())
    if (before && !hasRested && beat.now - before.now > OUTAGE_MS) {
      this.gap = { from: before.now, to: beat.now }
      this.owner.onGap()
    }
    this.owner.onBeat(beat)
  }
}
