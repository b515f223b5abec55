import { StorageSerializers } from '@vueuse/core'
import { InARow, type InARowSettings, type InARowState, type Move, type Player } from 'gridplay'
import { useKept } from '../preference'

/** A board that is being set up. What a variant adds holds until a piece is changed. */
export interface SetUp extends Pick<InARowState, 'cells' | 'turn' | 'activeBoard' | 'piecesLeft'> {
  rules: InARowSettings
  isEdited: boolean
}

export function canSetUp(rules: InARowSettings): boolean {
  try {
    InARow.fromBoard(
      rules,
      Array.from({ length: rules.rows }, () => Array<0>(rules.cols).fill(0)),
    ).dispose()
    return true
  } catch {
    return false
  }
}

export function setUpFrom({ options, state }: InARow): SetUp {
  const { cells, turn, activeBoard, piecesLeft } = state
  return { rules: options, cells, turn, activeBoard, piecesLeft: piecesLeft || undefined, isEdited: false }
}

/** The cells after a press, which places a piece or takes the same one off. With gravity, the column then settles. */
export function withPiece({ cells, rules }: SetUp, { row, col }: Move, piece: Player): SetUp['cells'] {
  const column = cells.map((line, at) => (at !== row ? (line[col] ?? 0) : line[col] === piece ? 0 : piece))
  if (rules.gravity) column.sort((upper, lower) => Math.sign(upper) - Math.sign(lower))
  return cells.map((line, at) => line.with(col, column[at] ?? 0))
}

/** It outlasts a reload, and a visit to another page. */
export const useSetUp = (name: string) =>
  useKept<SetUp | null>(name, null, { store: 'sessionStorage', serializer: StorageSerializers.object, shallow: true })
