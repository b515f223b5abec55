import {
  boolean,
  type Check,
  integer,
  invalid,
  oneOf,
  orPreset,
  record,
  seed,
  tooLarge,
  typeOf,
} from '../../core/arguments'
import type { MinesweeperHandle } from '../../runtime/binding'
import { typedText } from '../../core/game'
import type { Move } from '../../core/types'
import { signal } from '../../runtime/jobs/arguments'
import type { Mark } from './types'

/** No board has more cells. The engine checks sizes; this only spares copying a hopeless input. */
const MAX_ITEMS = 2 ** 22

const place = record({ row: integer, col: integer })

const start: Check<Move> = (name, value) => {
  const { row, col } = place(name, value)
  return { row: integer(`${name}.row`, row), col: integer(`${name}.col`, col) }
}

const rules = {
  flood: boolean,
  win: oneOf('open', 'open-and-flag'),
  flags: oneOf('protect', 'soft', 'mark'),
  record: boolean,
}

export const gameOptions = orPreset(
  record({
    preset: oneOf('beginner', 'intermediate', 'expert'),
    rows: integer,
    cols: integer,
    mines: integer,
    seed,
    firstClick: oneOf('any', 'safe', 'opening'),
    noGuess: boolean,
    start,
    ...rules,
  }),
)

export const resetOptions = record({ seed })
export const boardOptions = record(rules)
export const layOptions = record({ signal })
export const boardFormat = oneOf('text', 'mbf')

/** In the order that `setMark` in Rust counts them. */
const MARKS: Mark[] = ['none', 'flag', 'question']
const markName = oneOf(...MARKS)
export const markNumber: Check<number> = (name, value) => MARKS.indexOf(markName(name, value))

const indexes: Check<Float64Array> = (name, value) => {
  if (!/^(Array|\w+\dArray)$/.test(typeOf(value))) throw invalid(name, 'an array of integers', value)
  const list = value as ArrayLike<unknown>
  if (list.length > MAX_ITEMS) throw tooLarge(name, MAX_ITEMS, 'items', list.length)
  return new Float64Array(list.length).map((_, index) => {
    const item = list[index]
    return Number.isSafeInteger(item) ? (item as number) : integer(`${name}[${index}]`, item)
  })
}

const mineList = record({ rows: integer, cols: integer, mineIndexes: indexes })

/** Checks a board in any of its forms, and returns the call that puts it into a handle. */
export function boardImport(board: unknown): (handle: MinesweeperHandle, rules: string) => void {
  if (typeof board === 'string') {
    const text = typedText('board', board)
    return (handle, json) => handle.importText(text, json)
  }
  if (typeOf(board) === 'ArrayBuffer') return boardImport(new Uint8Array(board as ArrayBuffer))
  if (typeOf(board) === 'Uint8Array' && ArrayBuffer.isView(board)) {
    if (board.byteLength > MAX_ITEMS) throw tooLarge('board', MAX_ITEMS, 'bytes', board.byteLength)
    const bytes = new Uint8Array(board as Uint8Array)
    return (handle, json) => handle.importMbf(bytes, json)
  }
  if (typeOf(board) !== 'Object')
    throw invalid('board', 'a string, a Uint8Array, an ArrayBuffer or { rows, cols, mineIndexes }', board)
  const given = mineList('board', board)
  const [rows, cols] = [integer('rows', given.rows), integer('cols', given.cols)]
  const mines = given.mineIndexes ?? indexes('mineIndexes', undefined)
  return (handle, json) => handle.importMines(rows, cols, mines, json)
}
