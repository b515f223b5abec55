import type { InARowState } from 'gridplay'
import { deepFreeze } from '../core/freeze'
import { type AnyCell, type Cells, faceReader } from '../protocol/faces'
import { type GameName, GAMES } from '../protocol/games'
import type { RoomPlayer, RoomTable, SeatedPlayer, Snapshot, Update } from '../protocol/messages'

/** A client's copy of a room at one revision. It is frozen, and shares untouched rows with the one before. */
export interface Replica {
  readonly room: string
  readonly revision: number
  readonly game: GameName
  readonly options: object
  readonly seats: number
  readonly state: { readonly rows: number; readonly cols: number; readonly cells: Cells }
  /** In-a-row: the cells that were played, in order. */
  readonly moves?: readonly number[]
  readonly names?: Snapshot['names']
  readonly table: Omit<RoomTable, 'players'> & { readonly players: readonly RoomPlayer[] }
}

export function playersOf(players: readonly SeatedPlayer[]): RoomPlayer[] {
  return players.map(({ seat, connected, name = null, computer = null }) => ({ seat, connected, name, computer }))
}

const filledIn = (table: RoomTable): Replica['table'] => ({ ...table, players: playersOf(table.players) })

/** An update plays one move, or goes back. */
function movesAfter({ moves, state }: Replica, change: Partial<InARowState>): Replica['moves'] {
  const { moveCount, lastMove } = { ...state, ...change } as InARowState
  if (!moves || moveCount === moves.length) return moves
  return Object.freeze(
    moveCount < moves.length ? moves.slice(0, moveCount) : [...moves, lastMove!.row * state.cols + lastMove!.col],
  )
}

export function replicaOf({ faces, questioned, state, table, ...rest }: Snapshot): Replica {
  const faceAt = faceReader({ faces, questioned })
  const cellAt = (index: number) => GAMES[rest.game].cellOf(faceAt(index, index))
  const cells = Array.from({ length: state.rows }, (_, row) =>
    Array.from({ length: state.cols }, (_, col) => cellAt(row * state.cols + col)),
  )
  return deepFreeze({ ...rest, state: { ...state, cells }, table: filledIn(table) })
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
    moves: movesAfter(replica, state),
    state: isSame ? replica.state : { ...replica.state, ...state, cells },
    table: table ? filledIn(table) : replica.table,
  })
}
