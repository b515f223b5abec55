// Everything that a client is shown of a room is built here, from a `View`, which holds no secret.
import { differences, facesOf } from '../../protocol/faces'
import { timeControlOf } from '../../protocol/time-control'
import type { RoomSummary, Snapshot, Update } from '../../protocol/messages'
import type { HostedRoom } from './hosted-room'
import type { View } from './view'

export function snapshotOf(
  id: string,
  revision: number,
  { match, seats }: HostedRoom,
  { state, table }: View,
): Snapshot {
  const { cells, ...rest } = state
  const { name: game, options } = match
  const board = { state: rest, ...facesOf(cells), ...match.duel?.transcript() }
  return { room: id, revision, game, options, seats: seats.places.length, ...board, table }
}

export function summaryOf(id: string, { match, seats, timing }: HostedRoom): RoomSummary {
  const { name: game, options, state } = match
  const clock = timing.clock ? timeControlOf(timing.clock) : null
  return { id, game, options, clock, seats: seats.places.length, players: seats.players(), status: state.status }
}

export function updateOf(id: string, revision: number, before: View, after: View): Update {
  const { changed, faces, questioned } = differences(before.state.cells, after.state.cells)
  const update: Update = { room: id, revision, changed, faces, state: changedFields(before.state, after.state) }
  if (questioned) update.questioned = questioned
  if (!isEqual(before.table, after.table)) update.table = after.table
  return update
}

function changedFields<State extends object>(before: State, after: State): Partial<State> {
  const fields: Partial<State> = {}
  for (const name in after) if (name !== 'cells' && !isEqual(before[name], after[name])) fields[name] = after[name]
  return fields
}

/** For plain data of one type. Several times faster than `isDeepStrictEqual`, and it runs on every move. */
function isEqual<T>(one: T, other: T): boolean {
  if (one === other || typeof one !== 'object' || !one || !other) return one === other
  if (Array.isArray(one)) {
    const list = other as unknown[]
    return one.length === list.length && one.every((item, index) => isEqual(item, list[index]))
  }
  for (const name in one) if (!isEqual(one[name], other[name])) return false
  return true
}
