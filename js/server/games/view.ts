import type { RoomTable } from '../../protocol/messages'
import type { HostedRoom } from './hosted-room'
import type { Match } from './match'
import { claimableFrom, undoRefusal } from './rights'

/** What everyone in a room may see at one moment. It holds no secret, and never changes. */
export interface View {
  state: Match['state']
  table: RoomTable
}

export function viewOf(room: HostedRoom): View {
  const { match, seats } = room
  const taken = seats.taken()
  const mayUndo = taken.filter((seat) => !undoRefusal(room, seat))
  const canUndo = mayUndo.length > 0
  const claims: { seat: number; from: number; callsOff?: true }[] = []
  for (const seat of taken) {
    const from = claimableFrom(room, seat)
    if (from !== undefined) claims.push(room.isUnderway() ? { seat, from } : { seat, from, callsOff: true })
  }
  const { state } = match
  const outlook = match.duel?.outlook()
  return {
    state: state.canUndo === canUndo ? state : { ...state, canUndo },
    table: {
      round: room.round,
      players: seats.players(),
      pending: room.pending,
      teamScore: match.teamScore,
      clock: room.timing.clock,
      claims: claims.length > 0 ? claims : undefined,
      undoOnly: mayUndo.length < taken.length ? mayUndo[0] : undefined,
      forbidden: outlook?.forbidden,
      legal: outlook?.legal,
      barred: outlook?.barred,
      lines: outlook?.lines,
      ready: room.pairing.ready,
    },
  }
}
