// Turns what a player asks for into entries, if it is fair to the others.
import type { ActRequest, RoomRefusal, Update } from '../../protocol/messages'
import type { Identity } from '../identity'
import { claimableFrom, resignRefusal, undoRefusal } from './rights'
import type { Transaction } from './transaction'

/** A client's reading of the time may be this far ahead, and a claim that it shows as due must not be refused. */
const SKEW_MS = 20

export function act(transaction: Transaction, seat: number, request: ActRequest): Update | RoomRefusal {
  const { member, seq, action } = request
  const refusal = objection(transaction, seat, request)
  if (refusal) return refusal
  if (action.type === 'rematch') endIfAbandoned(transaction)
  return transaction.apply({ type: 'act', seat, member, seq, action, at: transaction.now })
}

function objection({ room, now }: Transaction, seat: number, { action }: ActRequest): RoomRefusal | null {
  // A seeker must not hand a partner a game that has begun.
  if (room.ready && action.type !== 'ready' && action.type !== 'giveUp') return 'NOT_SEATED'
  switch (action.type) {
    case 'requestUndo':
      return undoRefusal(room, seat)
    case 'resign':
      return resignRefusal(room, seat)
    case 'claim':
      return (claimableFrom(room, seat) ?? Infinity) <= now + SKEW_MS ? null : 'CANNOT_CLAIM'
    default:
      return null
  }
}

/** Gives a free seat, if there is one. A newcomer takes over no result; an account that comes back keeps its own. */
export function seatNewcomer(transaction: Transaction, holder: string, server: string, user?: Identity): void {
  const { seats, match } = transaction.room
  const formerSeat = user && seats.leavers.find((leaver) => leaver.user?.id === user.id)?.seat
  const seat = formerSeat && !seats.at(formerSeat) ? formerSeat : seats.firstFree()
  if (!seat) return
  if (match.duel && !formerSeat) {
    endIfAbandoned(transaction)
    if (match.isOver() || match.duel.hasScore()) transaction.apply({ type: 'newSeries' })
  }
  transaction.apply({ type: 'sit', seat, holder, server, user, at: transaction.now })
  beginIfAwaited(transaction)
}

export function beginIfAwaited(transaction: Transaction): void {
  const { room, now } = transaction
  if (room.awaited && room.seats.isPresent(room.awaited)) transaction.apply({ type: 'begin', at: now })
}

export function giveUpSeat(transaction: Transaction, seat: number, graceMs: number): void {
  endIfAbandoned(transaction)
  transaction.apply({ type: 'leave', seat, graceEnds: transaction.now + graceMs })
}

/** Where results count, leaving loses the game even if the other player moves on without claiming it. */
export function endIfAbandoned(transaction: Transaction): void {
  const { room, now } = transaction
  const [leaver] = room.seats.leavers
  if (!leaver || !room.counts || !room.isUnderway()) return
  transaction.apply({ type: 'forfeit', seat: leaver.seat, reason: 'abandoned', at: now })
}
