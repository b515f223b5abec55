// What a seat may do about the other. The referee enforces it, and the table shows it.
import type { RoomRefusal } from '../../protocol/messages'
import type { HostedRoom } from './hosted-room'
import { opponentOf } from './seats'

export function undoRefusal({ match, seats, counts }: HostedRoom, seat: number): RoomRefusal | null {
  const steps = match.undoSteps(seat)
  if (typeof steps === 'string') return steps
  // An opponent who has left cannot agree.
  const isAlone = match.duel !== null && !seats.at(opponentOf(seat))
  if (match.isOver() && (counts || isAlone)) return 'GAME_OVER'
  return isAlone && match.duel!.hasMoved(opponentOf(seat)) ? 'NOT_SEATED' : null
}

export function resignRefusal({ match, seats }: HostedRoom, seat: number): RoomRefusal | null {
  return match.duel && !match.isOver() && !seats.at(opponentOf(seat)) ? 'NOT_SEATED' : null
}

/** From when the seat may claim the game, if the opponent stays away or does not begin. */
export function claimableFrom({ match, seats, ready, firstMove }: HostedRoom, seat: number): number | undefined {
  if (!match.duel || match.isOver() || ready) return undefined
  const other = opponentOf(seat)
  const opponent = seats.at(other)
  if (firstMove?.seat === other) return Math.min(firstMove.due, opponent?.graceEnds ?? Infinity)
  if (opponent) return opponent.graceEnds
  return seats.leavers.some((leaver) => leaver.seat === other) || match.duel.hasMoved(other) ? 0 : undefined
}
