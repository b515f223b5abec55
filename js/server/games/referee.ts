// Turns what a player asks for into entries, if it is fair to the others.
import type { InARowState } from 'gridplay'
import type { Action, ActRequest, RoomRefusal, Seen, Update } from '../../protocol/messages'
import type { Identity } from '../identity'
import { answerAtOnce } from './computer'
import type { HostedRoom } from './hosted-room'
import { noSuchMove } from './match'
import { claimableFrom, endingRefusal, overdueFrom, undoRefusal } from './rights'
import { opponentOf } from './seats'
import type { Transaction } from './transaction'

/** A client's reading of the time may be this far ahead, and a claim that it shows as due must not be refused. */
const SKEW_MS = 20

const OF_PAIRING: Action['type'][] = ['ready', 'giveUp', 'addComputer']
const OF_DUELS: Action['type'][] = ['resign', 'offerDraw', 'addComputer']

export function act(transaction: Transaction, seat: number, request: ActRequest): Update | RoomRefusal {
  const { member, seq, action } = request
  const refusal = objection(transaction, seat, action)
  if (refusal) return refusal
  if (action.type === 'rematch') endIfAbandoned(transaction)
  if (action.type === 'addComputer') startSeries(transaction)
  const update = transaction.apply({ type: 'act', seat, member, seq, action, at: transaction.now })
  beginIfAwaited(transaction)
  answerAtOnce(transaction)
  return update
}

/** Why an action no longer means what its player meant, if it does not. */
export function outdated({ round, match, pending }: HostedRoom, seen: Seen): RoomRefusal | null {
  const { moveCount, turn } = match.state as InARowState
  const hasMovedOn = (seen.moveCount ?? moveCount) !== moveCount || (seen.turn ?? turn) !== turn
  const isOtherRound = (seen.round ?? round) !== round
  if (seen.pending) {
    if (!hasMovedOn && !isOtherRound && seen.pending === (pending?.kind ?? 'none')) return null
    return seen.pending === 'undo' ? 'NOTHING_TO_UNDO' : 'NOTHING_TO_ANSWER'
  }
  if (isOtherRound || (hasMovedOn && match.isOver())) return 'GAME_OVER'
  return hasMovedOn ? 'NOT_YOUR_TURN' : null
}

function objection({ room, now }: Transaction, seat: number, action: Action): RoomRefusal | null {
  // A seeker must not hand a partner a game that has begun.
  if (room.pairing.isOpen() && !OF_PAIRING.includes(action.type)) return 'NOT_SEATED'
  if (!room.match.duel && OF_DUELS.includes(action.type)) throw noSuchMove(room.match, action)
  switch (action.type) {
    case 'requestUndo':
      return undoRefusal(room, seat)
    case 'resign':
    case 'offerDraw':
      return endingRefusal(room, seat)
    case 'addComputer':
      return room.seats.firstFree() ? null : 'NO_FREE_SEAT'
    case 'claim':
      return (claimableFrom(room, seat) ?? Infinity) <= now + SKEW_MS ? null : 'CANNOT_CLAIM'
    default:
      return null
  }
}

/** Someone who asks for a seat. */
export interface Newcomer {
  holder: string
  /** The hash of a token that they had before. */
  formerHolder?: string
  server: string
  user?: Identity
}

/** Gives a free seat, if there is one. A newcomer takes over no result; whoever comes back keeps their own. */
export function seatNewcomer(transaction: Transaction, { formerHolder, ...newcomer }: Newcomer): void {
  const { seats, match } = transaction.room
  const formerSeat = seats.formerSeat(formerHolder, newcomer.user)
  const seat = formerSeat ?? seats.firstFree()
  if (!seat) return
  if (match.duel && !formerSeat) startSeries(transaction)
  transaction.apply({ type: 'sit', seat, ...newcomer, at: transaction.now, isBack: formerSeat ? true : undefined })
  beginIfAwaited(transaction)
}

function startSeries(transaction: Transaction): void {
  const { match } = transaction.room
  endIfAbandoned(transaction)
  if (match.isOver() || match.duel!.hasScore()) transaction.apply({ type: 'newSeries' })
}

export function beginIfAwaited(transaction: Transaction): void {
  const { room, now } = transaction
  if (room.awaited && room.seats.isPresent(room.awaited)) transaction.apply({ type: 'begin', at: now })
}

export function giveUpSeat(transaction: Transaction, seat: number, graceMs: number): void {
  endIfAbandoned(transaction)
  endIfOverdue(transaction, seat)
  transaction.apply({ type: 'leave', seat, graceEnds: transaction.now + graceMs })
}

/** Nobody loses by tiring of an opponent who has overrun their turn: for this seat to go is taken as its claim. */
export function endIfOverdue(transaction: Transaction, seat: number): void {
  const { room, now } = transaction
  if ((overdueFrom(room, seat) ?? Infinity) > now + SKEW_MS || !room.isUnderway()) return
  transaction.apply({ type: 'forfeit', seat: opponentOf(seat), reason: 'abandoned', at: now })
}

/** Where results count, leaving loses the game even if the other player moves on without claiming it. */
export function endIfAbandoned(transaction: Transaction): void {
  const { room, now } = transaction
  const [leaver] = room.seats.leavers
  if (!leaver || !room.counts || !room.isUnderway()) return
  transaction.apply({ type: 'forfeit', seat: leaver.seat, reason: 'abandoned', at: now })
}
