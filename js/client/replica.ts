import { type AnyCell, type Cells, faceReader } from '../protocol/faces'
import { type GameName, GAMES } from '../protocol/games'
import type { RoomPlayer, RoomTable, Snapshot, Update } from '../protocol/messages'

/** A client's copy of a room at one revision. It is frozen, and shares untouched rows with the one before. */
export interface Replica {
  readonly room: string
  readonly revision: number
  readonly game: GameName
  readonly options: object
  readonly seats: number
  readonly state: { readonly rows: number; readonly cols: number; readonly cells: Cells }
  readonly table: Omit<RoomTable, 'players'> & { readonly players: readonly RoomPlayer[] }
}

function withNames(table: RoomTable): Replica['table'] {
  return { ...table, players: table.players.map((player) => ({ ...player, name: player.name ?? null })) }
}

export function replicaOf({ faces, questioned, state, table, ...rest }: Snapshot): Replica {
  const faceAt = faceReader({ faces, questioned })
  const cellAt = (index: number) => GAMES[rest.game].cellOf(faceAt(index, index))
  const cells = Array.from({ length: state.rows }, (_, row) =>
    Array.from({ length: state.cols }, (_, col) => cellAt(row * state.cols + col)),
  )
  return deepFreeze({ ...rest, state: { ...state, cells }, table: withNames(table) })
}

export function advance(replica: Replica, update: Update): Replica {
  const { revision, changed, state, table } = update
  const faceAt = faceReader(update)
  const { cols, cells: before } = replica.state
  const cells = changed.length > 0 ? [...before] : before
  changed.forEach((index, position) => {
    const row = Math.floor(index / cols)
    if (cells[row] === before[row]) (cells as AnyCell[][])[row] = [...before[row]!]
    ;(cells as AnyCell[][])[row]![index % cols] = GAMES[replica.game].cellOf(faceAt(position, index))
  })
  const isSame = cells === before && Object.keys(state).length === 0
  return deepFreeze({
    ...replica,
    revision,
    state: isSame ? replica.state : { ...replica.state, ...state, cells },
    table: table ? withNames(table) : replica.table,
  })
}

/** Stops at what is frozen already, so it visits only what is new. */
function deepFreeze<T>(value: T): T {
  if (!Object.isFrozen(value)) Object.values(Object.freeze(value) as object).forEach(deepFreeze)
  return value
}
