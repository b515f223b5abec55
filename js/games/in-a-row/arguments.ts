import { boolean, integer, invalid, oneOf, orPreset, record, tooLarge } from '../../core/arguments'
import { GameError } from '../../core/error'
import { starting } from '../../core/game'
import type { Fill, Handle } from '../../core/held-game'
import type { InARowRulesHandle } from '../../runtime/binding'

/** The engine checks sizes; this only spares copying a hopeless input. */
const MAX_CELLS = 2 ** 20

export const gameOptions = orPreset(
  record({
    preset: oneOf('tic-tac-toe', 'four-in-a-row', 'connect-four', 'gomoku', 'renju'),
    rows: integer,
    cols: integer,
    winLength: integer,
    gravity: boolean,
    overline: oneOf('wins', 'ignored'),
    firstPlayer: integer,
    fouls: oneOf('none', 'refuse', 'lose'),
    record: boolean,
  }),
)

export const roundOptions = record({ firstPlayer: integer })
export const forfeitReason = oneOf('timeout', 'abandoned')

export const setUpOptions = record({ turn: integer })
const piece = oneOf(0, 1, 2)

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
    for (let col = 0; col < cols; col++) cells[row * cols + col] = piece(`board[${row}][${col}]`, line[col])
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
  const { turn } = setUpOptions('setUp', setUp)
  if (!Array.isArray(board)) throw invalid('board', 'a diagram or an array of rows', board)
  const cells = flatCells(board)
  return starting(checked, (handle, json) => handle.setUpCells(json, cells, board.length, turn))
}
