// Boards as text and as MBF files.
import { invalid, oneOf, tooLarge, typeOf } from '../../core/arguments'
import type { MinesweeperHandle } from '../../runtime/binding'
import { type Counter, readBoard } from '../../text/minefield'
import { listImport, MAX_ITEMS } from './arguments'

export const boardFormat = oneOf('text', 'mbf')

/** Checks a board in any of its forms, and returns the call that puts it into a handle. */
export function boardImport(board: unknown, count: Counter): (handle: MinesweeperHandle, rules: string) => void {
  if (typeof board === 'string') return listImport(readBoard(board, count))
  if (typeOf(board) === 'ArrayBuffer') return boardImport(new Uint8Array(board as ArrayBuffer), count)
  if (typeOf(board) === 'Uint8Array' && ArrayBuffer.isView(board)) {
    if (board.byteLength > MAX_ITEMS) throw tooLarge('board', MAX_ITEMS, 'bytes', board.byteLength)
    const bytes = new Uint8Array(board as Uint8Array)
    return (handle, json) => handle.importMbf(bytes, json)
  }
  if (typeOf(board) !== 'Object')
    throw invalid('board', 'a string, a Uint8Array, an ArrayBuffer or { rows, cols, mineIndexes }', board)
  return listImport(board)
}
