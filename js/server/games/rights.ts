// What a seat may do about the other. The referee enforces it, and the table shows it.
import type { RoomRefusal } from '../../protocol/messages'
import type { HostedRoom } from './hosted-room'
import { opponentOf } from './seats'

export function undoRefusal({ match, seats, counts }: HostedRoom, seat: number): RoomRefusal | null {
  const refusal = match.undoRefusal(seat)
  if (refusal) return refusal
  // An opponent who has left cannot agree.
  const isAlone = match.duel !== null && !seats.at(opponentOf(seat))
  if (match.isOver() && (counts || isAlone)) return 'GAME_OVER'
  // A computer player would not agree.
  if (counts && seats.ofComputer()) return 'NOTHING_TO_UNDO'
  return isAlone && match.duel!.hasMoved(opponentOf(seat)) ? 'NOT_SEATED' : null
}

/** For a resignation and a draw, which need a game and an opponent. */
export function endingRefusal({ match, seats }: HostedRoom, seat: number): RoomRefusal | null {
  if (match.isOver()) return 'GAME_OVER'
  return seats.at(opponentOf(seat)) ? null : 'NOT_SEATED'
}

/** From when the opponent has taken too long over this turn. An outage of their server is not their doing. */
export function overdueFrom({ seats, timing }: HostedRoom, seat: number): number | undefined {
  const other = opponentOf(seat)
  return timing.turn?.seat === other && seats.at(other)?.strandedAt === undefined ? timing.turn.due : undefined
}

/** From when the seat may claim the game, if the opponent stays away or does not move. */
export function claimableFrom(room: HostedRoom, seat: number): number | undefined {
  const { match, seats, pairing } = room
  if (!match.duel || match.isOver() || pairing.isOpen() || seats.at(seat)!.computer) return undefined
  const other = opponentOf(seat)
  const opponent = seats.at(other)
  if (!opponent)
    return seats.leavers.some((leaver) => leaver.seat === other) || match.duel.hasMoved(other) ? 0 : undefined
  const due = overdueFrom(room, seat)
  return due === undefined ? opponent.graceEnds : Math.min(due, opponent.graceEnds ?? Infinity)
}
