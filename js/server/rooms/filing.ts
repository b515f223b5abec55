import type { RoomSummary } from '../../protocol/messages'
import type { HostedRoom } from '../games/hosted-room'
import { summaryOf } from '../games/messages'
import type { Connections } from '../games/seats'
import type { Limits } from '../limits'
import { type Filing, PAIRING_LIFETIME_MS } from '../store/store'

/** The server that gives a computer player its turn sees to the move. After this long, any server does. */
const TAKE_OVER_MS = 3000
/** The part of `limits.idleMs` for which players who are all away keep their room on a full server. */
const KEPT_WHILE_AWAY = 0.1

/** A listed room as it is stored. Clients are not shown its connections. */
export type Listed = RoomSummary & { connections: Connections[] }

/** How the store is to keep a room that has just changed. */
export function filingOf(id: string, room: HostedRoom, now: number, { idleMs, graceMs }: Limits): Filing {
  const { seats, pairing, timing, match } = room
  if (pairing.isOpen())
    return seats.at(1) ? { lifetimeMs: PAIRING_LIFETIME_MS, seeker: pairing.seeker } : { lifetimeMs: 0 }
  const filing: Filing = { lifetimeMs: idleMs, alarm: room.deadline() }
  if (room.computerToAct()) filing.alarm = Math.min(filing.alarm ?? Infinity, now + TAKE_OVER_MS)
  if (filing.alarm !== undefined) {
    // It outlasts its alarm, and a flag that is held.
    const { clock } = timing
    filing.lifetimeMs += graceMs + (clock?.running ? clock.remainingMs[clock.running - 1]! : 0)
  } else if (!seats.hasConnectedPerson()) {
    // Rooms that all have left go before any whose players may come back.
    filing.givesWayMs = seats.hasPerson() ? Math.ceil(idleMs * KEPT_WHILE_AWAY) : -idleMs
  }
  if (room.listed && seats.hasPerson()) {
    const connections = seats.places.flatMap((seat) =>
      seat ? { servers: seat.servers, connectedAt: seat.connectedAt } : [],
    )
    // Nobody wants to join a host who has gone.
    const lifetimeMs = seats.hasConnectedPerson() ? filing.lifetimeMs : Math.min(graceMs, filing.lifetimeMs)
    filing.listing = {
      lifetimeMs,
      game: match.name,
      summary: JSON.stringify({ ...summaryOf(id, room), connections } satisfies Listed),
    }
  }
  return filing
}
