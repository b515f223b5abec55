import type { InARowState } from 'gridplay'
import { GAMES } from '../protocol/games'
import type { Action, Seen, Update } from '../protocol/messages'
import { isMove } from '../protocol/requests'
import type { Replica } from './replica'

/** What an action is a reply to. If that has changed when the action arrives, it would mean something else. */
export function seenFor(action: Action, { game, state, table }: Replica): Seen {
  const { round } = table
  const { moveCount, turn } = state as InARowState
  const position = GAMES[game].isTeam ? { round } : { round, moveCount, turn }
  if ('accept' in action) return { ...position, pending: table.pending?.kind ?? 'none' }
  return isMove(action) || action.type === 'offerDraw' ? position : { round }
}

/** As much of a move's update as `seenFor` reads. */
export const afterMove = (replica: Replica, { state }: Update): Replica => ({
  ...replica,
  state: { ...replica.state, ...state },
})

export function isSamePosition(one: Replica, other: Replica): boolean {
  return JSON.stringify(seenFor({ type: 'pass' }, one)) === JSON.stringify(seenFor({ type: 'pass' }, other))
}

/** Whether an action can only be meant for news that its maker expects, or does no harm after any. */
export function awaitsNews(action: Action, { state, table: { pending } }: Replica, seat: number | null): boolean {
  const { status, turn = seat } = state as InARowState
  if (pending?.seat === seat || action.type === 'offerDraw') return true
  if ('accept' in action) return !pending
  return (status !== 'playing' && (status as string) !== 'ready') || (isMove(action) && turn !== seat)
}
