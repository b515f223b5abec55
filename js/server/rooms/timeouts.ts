import { LEASE_MS, OUTAGE_MS } from '../clock/beat'
import type { Heartbeat } from '../clock/heartbeat'
import { deadlineOf } from '../games/clock'
import type { PresenceEntry } from '../games/entries'
import type { HostedRoom } from '../games/hosted-room'
import { beginIfAwaited, endIfAbandoned, endIfOverdue } from '../games/referee'
import { type Connections, isConnected, type Seat } from '../games/seats'
import type { Transaction } from '../games/transaction'
import type { Limits } from '../limits'
import type { Presence } from './presence'

/** Writes into a room what has happened with nobody asking: who has come and gone, and whose time is up. */
export class Timeouts {
  /** While the server hangs up on its players, their absence is its doing. */
  isClosing = false

  constructor(
    private readonly presence: Presence,
    private readonly heartbeat: Heartbeat,
    private readonly limits: Limits,
  ) {}

  /** Brings the room's record of who is connected up to date, and then its clock. */
  attend(transaction: Transaction): void {
    const { id, room, now } = transaction
    for (let entry; (entry = this.correction(id, room));) {
      const isAwaited = entry.connected && entry.seat === room.timing.current()?.seat
      const from = isAwaited ? this.strandedAt(room.seats.at(entry.seat)!) : undefined
      if (from !== undefined) transaction.apply({ type: 'excuse', from, to: now })
      transaction.apply({ ...entry, at: now })
      if (entry.strandedAt !== undefined || room.seats.isPresent(entry.seat)) continue
      this.excuseSilence(transaction)
      endIfOverdue(transaction, entry.seat)
    }
    this.checkClock(transaction)
  }

  checkClock(transaction: Transaction): void {
    const { room, now } = transaction
    beginIfAwaited(transaction)
    if (now >= (room.seats.leavers[0]?.graceEnds ?? Infinity)) endIfAbandoned(transaction)
    const current = room.timing.current()
    if (!current) return
    const [seat, { gap }] = [room.seats.at(current.seat), this.heartbeat]
    if (gap && gap.to > current.since && seat?.servers.includes(this.presence.server)) {
      transaction.apply({ type: 'excuse', ...gap })
    }
    this.excuseSilence(transaction)
    // A computer player is late only because its server is.
    if (now < (deadlineOf(room.timing.clock) ?? Infinity) || seat?.computer) return
    // A player whose server has failed gets the period of grace to find another.
    const strandedAt = seat ? this.strandedAt(seat) : undefined
    if (strandedAt !== undefined && now < strandedAt + Math.max(LEASE_MS, this.limits.graceMs)) return
    // Nobody loses on time to someone who has left.
    if (room.seats.leavers[0]?.seat !== current.seat) endIfAbandoned(transaction)
    if (room.isUnderway()) transaction.apply({ type: 'forfeit', seat: current.seat, reason: 'timeout', at: now })
  }

  /** Whether a player who is shown as connected is so through a server that has died. */
  hasDeadServer(seat: Connections): boolean {
    return seat.servers.some((server) => this.silentSince(server, seat, LEASE_MS) !== undefined)
  }

  /** The next correction that a room needs. It also speaks for the servers that have died. */
  correction(id: string, { seats, match }: HostedRoom): PresenceEntry | undefined {
    const here = this.presence.server
    for (const seat of seats.taken()) {
      const taken = seats.at(seat)!
      if (!taken.holder) continue
      const connected = this.presence.holds(id, taken.holder)
      if (connected && !taken.servers.includes(here)) return { type: 'presence', seat, server: here, connected }
      // Version 1 of the format did not say since when a player was away.
      const isUndated = match.duel !== null && !isConnected(taken) && taken.graceEnds === undefined
      if (!connected && (taken.servers.includes(here) || isUndated)) {
        return this.departure(seat, here, this.isClosing ? this.heartbeat.now() : this.heartbeat.cutOffSince())
      }
      for (const server of taken.servers) {
        const diedAt = this.silentSince(server, taken, LEASE_MS)
        if (diedAt !== undefined) return this.departure(seat, server, diedAt)
      }
    }
    return undefined
  }

  /** A turn does not fall due while its player's server is silent, though that is not yet taken for dead. */
  private excuseSilence(transaction: Transaction): void {
    const { timing, seats } = transaction.room
    const seat = timing.turn && seats.at(timing.turn.seat)
    const from = seat && isConnected(seat) ? this.strandedAt(seat) : undefined
    if (from !== undefined && timing.turn!.since !== transaction.now)
      transaction.apply({ type: 'excuse', from, to: transaction.now })
  }

  private departure(seat: number, server: string, strandedAt: number | undefined): PresenceEntry {
    const graceEnds = this.heartbeat.now() + this.limits.graceMs
    return { type: 'presence', seat, server, connected: false, graceEnds, strandedAt }
  }

  /** Since when the player has been cut off by no fault of their own, if they are. */
  private strandedAt(seat: Seat): number | undefined {
    if (!isConnected(seat)) return seat.strandedAt
    const silences = seat.servers.map((server) => this.silentSince(server, seat, OUTAGE_MS))
    return silences.includes(undefined) ? undefined : Math.max(...(silences as number[]))
  }

  private silentSince(server: string, { connectedAt = 0 }: Connections, longerThanMs: number): number | undefined {
    return server === this.presence.server ? undefined : this.heartbeat.silentSince(server, connectedAt, longerThanMs)
  }
}
