import type { Admission, Update } from '../protocol/messages'
import { hasCode, type Link, RETRY_MS } from './link'
import { randomKey } from './random-key'
import { advance, type Replica, replicaOf } from './replica'
import { ANY_ROOM, type Recipient, type Roster } from './roster'

const LONGEST_TIMER_MS = 2 ** 31 - 1

/** Keeps the replica of one room up to date, whatever is lost or repeated on the way. */
export class Follower implements Recipient {
  readonly member = randomKey()
  replica!: Replica
  seat: number | null = null
  token: string | null = null
  connected = false
  expired = false
  hasEnded = false
  onChange = () => {}

  /** How often the connection has dropped. */
  protected outages = 0
  protected isLeaving = false
  protected isStale = false
  /** While a ruling is on its way: the updates that overtook it. */
  protected ahead: Update[] | null = null
  /** While a snapshot is on its way: the messages that came first, and may be newer than it. */
  private early: (() => void)[] | null = null
  private listedAs = ANY_ROOM
  private rejoining?: Promise<void>
  private retry?: ReturnType<typeof setTimeout>
  private endOfGrace?: ReturnType<typeof setTimeout>

  constructor(
    readonly link: Link,
    protected readonly roster: Roster,
  ) {}

  remainingMs(seat: number): number | null {
    const { clock } = this.replica.table
    if (!clock) return null
    const remainingMs = clock.remainingMs[seat - 1]!
    return clock.running === seat ? Math.min(remainingMs, this.link.time.until(clock.since + remainingMs)) : remainingMs
  }

  claimableInMs(): number | null {
    const claim = this.replica.table.claims?.find(({ seat }) => seat === this.seat)
    return claim ? this.link.time.until(claim.from) : null
  }

  turnLeftMs(): number | null {
    const claim = this.seat === null ? undefined : this.replica.table.claims?.find(({ seat }) => seat !== this.seat)
    return claim ? this.link.time.until(claim.from) : null
  }

  receive(update: Update): void {
    if (this.early) return void this.early.push(() => this.receive(update))
    if (update.room !== this.replica?.room) return
    if (this.ahead && update.revision > this.replica.revision + 1) return void this.ahead.push(update)
    if (update.revision !== this.replica.revision + 1) return this.check(update.revision)
    this.replica = advance(this.replica, update)
    // The seat has been claimed, or given up in another tab.
    if (!this.replica.table.players.some(({ seat }) => seat === this.seat)) this.sit(null)
    this.announce()
  }

  /** Joins again if the server is ahead, or does not say where it is. */
  check(revision = Infinity): void {
    if (this.early) return void this.early.push(() => this.check(revision))
    if (!this.replica || this.isLeaving || this.hasEnded || revision <= this.replica.revision) return
    this.isStale = true
    if (this.link.isConnected) this.rejoin().catch(() => {})
  }

  timeChanged(): void {
    if (this.replica?.table.clock?.running || this.replica?.table.claims) this.announce()
  }

  disconnected(): void {
    this.isStale = !this.hasEnded
    if (!this.connected) return
    this.outages += 1
    this.connected = false
    this.announce()
  }

  authChanged(): void {
    if (this.replica) this.announce()
  }

  /** Stops following the room. */
  end(): void {
    clearTimeout(this.retry)
    this.roster.remove(this.listedAs, this)
    this.hasEnded = true
    this.isStale = this.connected = false
    this.announce()
  }

  protected sit(seat: number | null, token: string | null = null): void {
    if (seat === null && this.token) this.roster.noteFormerToken(this.replica.room, this.token)
    this.seat = seat
    this.token = seat === null ? null : token
  }

  protected listAs(room: string): void {
    this.roster.remove(this.listedAs, this)
    this.roster.add((this.listedAs = room), this)
  }

  protected rejoin(): Promise<void> {
    return (this.rejoining ??= this.rejoinUntilFresh().finally(() => (this.rejoining = undefined)))
  }

  protected async admit(asking: Promise<Admission>, ticket?: string): Promise<void> {
    const early: (() => void)[] = (this.early = [])
    const { snapshot, seat, claimed, token } = await asking.finally(() => (this.early = null))
    if (this.hasEnded) return
    if (this.listedAs !== snapshot.room) this.listAs(snapshot.room)
    this.replica = replicaOf(snapshot)
    this.sit(seat, token ?? (claimed ? ticket : this.token))
    // The connection may have dropped right behind the reply.
    this.connected = this.link.isConnected
    this.isStale = !this.connected
    this.announce()
    for (const handle of early) handle()
  }

  private async rejoinUntilFresh(): Promise<void> {
    clearTimeout(this.retry)
    try {
      while (this.isStale) {
        // Without a ticket, so a spectator stays one.
        const request = { member: this.member, room: this.replica.room, token: this.token ?? undefined }
        await this.admit(this.link.request('join', request, this.link.deadline()))
      }
    } catch (error) {
      if (hasCode(error, 'ROOM_NOT_FOUND')) {
        this.expired = true
        return this.end()
      }
      if (this.link.isConnected && !this.hasEnded) this.retry = setTimeout(() => this.check(), RETRY_MS)
      this.disconnected()
      throw error
    }
  }

  /** The moment at which the game can be claimed is a change too, though no message brings it. */
  private announce(): void {
    clearTimeout(this.endOfGrace)
    const waitMs = !this.hasEnded && this.link.time.isRunning() && this.claimableInMs()
    if (waitMs) this.endOfGrace = setTimeout(() => this.announce(), Math.min(waitMs + 1, LONGEST_TIMER_MS))
    this.onChange()
  }
}
