import { boolean, fieldsOf, integer, invalid, oneOf, orPreset, record, tooLarge } from '../../core/arguments'
import { GameError } from '../../core/error'
import { starting } from '../../core/game'
import type { Fill, Handle } from '../../core/held-game'
import type { InARowRulesHandle } from '../../runtime/binding'
import { PRESETS, VARIANTS } from './names'

/** The engine checks sizes; this only spares copying a hopeless input. */
const MAX_CELLS = 2 ** 20

export const gameOptions = orPreset(
  record({
    preset: oneOf(...PRESETS),
    rows: integer,
    cols: integer,
    winLength: integer,
    gravity: boolean,
    overline: oneOf('wins', 'ignored'),
    firstPlayer: integer,
    fouls: oneOf('none', 'refuse', 'lose'),
    variant: oneOf(...VARIANTS),
    opening: oneOf('free', 'swap2'),
    record: boolean,
  }),
)

export const roundOptions = record({ firstPlayer: integer })
export const forfeitReason = oneOf('timeout', 'abandoned')

const upToTwo = oneOf(0, 1, 2)

const setUpFields = record({
  turn: integer,
  activeBoard(name, value) {
    if (value === null) return undefined
    const { row, col } = fieldsOf(name, value)
    return 3 * upToTwo(`${name}.row`, row) + upToTwo(`${name}.col`, col)
  },
  piecesLeft: integer,
})

/** Checks the last argument of `fromBoard`, and gives the last ones of `setUpCells`. */
export function setUpOptions(setUp: unknown): [turn?: number, activeBoard?: number, piecesLeft?: number] {
  const { turn, activeBoard, piecesLeft } = setUpFields('setUp', setUp)
  return [turn, activeBoard, piecesLeft]
}

function flatCells(board: unknown[]): Uint8Array {
  const cols = Array.isArray(board[0]) ? board[0].length : 0
  const area = board.length * Math.max(cols, 1)
  if (area > MAX_CELLS) throw tooLarge('board', MAX_CELLS, 'cells', area)
  const cells = new Uint8Array(board.length * cols)
  for (const [row, line] of board.entries()) {
    if (!Array.isArray(line)) throw invalid(`board[${row}]`, 'an array of cells', line)
    if (line.length !== cols) {
      throw new GameError('INVALID_BOARD', `board[${row}] has ${line.length} cells, and board[0] has ${cols}`)
    }
    for (let col = 0; col < cols; col++) cells[row * cols + col] = upToTwo(`board[${row}][${col}]`, line[col])
  }
  return cells
}

/** What the handles of both entries do. */
export interface AnyHandle extends Omit<InARowRulesHandle, 'copy'>, Pick<Handle, 'copy'> {}

/** Checks the constructor's argument. */
export function creating(options: unknown): Fill<AnyHandle> {
  return starting(gameOptions('options', options), (handle, json) => handle.create(json))
}

/** Checks the arguments of `fromBoard` with cells. */
export function settingUp(options: unknown, board: unknown, setUp: unknown): Fill<AnyHandle> {
  const checked = gameOptions('options', options)
  const details = setUpOptions(setUp)
  if (!Array.isArray(board)) throw invalid('board', 'a diagram or an array of rows', board)
  const cells = flatCells(board)
  return starting(checked, (handle, json) => handle.setUpCells(json, cells, board.length, ...details))
}
