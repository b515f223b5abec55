import type { InARowState } from 'gridplay'
import { GAMES } from '../protocol/games'
import type { Action, Seen } from '../protocol/messages'
import type { Replica } from './replica'

/** What an action is a reply to. If that has changed when the action arrives, it would mean something else. */
export function seenFor(action: Action, { game, state, table }: Replica): Seen {
  const { round } = table
  const { moveCount, turn } = state as InARowState
  const position = GAMES[game].isTeam ? { round } : { round, moveCount, turn }
  if ('accept' in action) return { ...position, pending: table.pending?.kind ?? 'none' }
  return 'col' in action || action.type === 'pass' ? position : { round }
}
