import type { AnyCell, Cells } from '../protocol/faces'
import { type GameName, GAMES } from '../protocol/games'
import type { Snapshot, RoomTable, Update } from '../protocol/messages'

/** A client's copy of a room at one revision. It is frozen, and shares untouched rows with the one before. */
export interface Replica {
  readonly room: string
  readonly revision: number
  readonly game: GameName
  readonly options: object
  readonly state: { readonly rows: number; readonly cols: number; readonly cells: Cells }
  readonly table: RoomTable
}

export function replicaOf({ faces, state, ...rest }: Snapshot): Replica {
  const cells = Array.from({ length: state.rows }, (_, row) =>
    Array.from(faces.slice(row * state.cols, (row + 1) * state.cols), (face) => GAMES[rest.game].cellOf(face)),
  )
  return deepFreeze({ ...rest, state: { ...state, cells } })
}

export function advance(replica: Replica, { revision, changed, faces, state, table }: Update): Replica {
  const { cols, cells: before } = replica.state
  const cells = changed.length > 0 ? [...before] : before
  changed.forEach((index, position) => {
    const row = Math.floor(index / cols)
    if (cells[row] === before[row]) (cells as AnyCell[][])[row] = [...before[row]!]
    ;(cells as AnyCell[][])[row]![index % cols] = GAMES[replica.game].cellOf(faces[position]!)
  })
  const isSame = cells === before && Object.keys(state).length === 0
  return deepFreeze({
    ...replica,
    revision,
    state: isSame ? replica.state : { ...replica.state, ...state, cells },
    table: table ?? replica.table,
  })
}

/** Stops at what is frozen already, so it visits only what is new. */
function deepFreeze<T>(value: T): T {
  if (!Object.isFrozen(value)) Object.values(Object.freeze(value) as object).forEach(deepFreeze)
  return value
}
