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
import type { MinesweeperRulesHandle } from '../../runtime/binding'
import { starting } from '../../core/game'
import type { Fill, Handle } from '../../core/held-game'
import { randomSeed } from '../../core/seed'
import type { Move } from '../../core/types'
import type { Mark } from './types'

/** No board has more cells. The engine checks sizes; this only spares copying a hopeless input. */
export const MAX_ITEMS = 2 ** 22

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

/** What the handles of both entries do. */
export interface AnyHandle extends Omit<MinesweeperRulesHandle, 'copy'>, Pick<Handle, 'copy'> {}

export function creating({ seed, ...rest }: ReturnType<typeof gameOptions>): Fill<AnyHandle> {
  return starting(rest, (handle, json) => handle.create(json, seed ?? randomSeed(), seed !== undefined))
}

/** Whether a board is text or the bytes of a file. */
export const isFile = (board: unknown): boolean => ['String', 'ArrayBuffer', 'Uint8Array'].includes(typeOf(board))

/** Checks a list of mines, and returns the call that puts it into a handle. */
export function listImport(board: unknown): (handle: AnyHandle, rules: string) => void {
  const given = mineList('board', board)
  const [rows, cols] = [integer('rows', given.rows), integer('cols', given.cols)]
  const mines = given.mineIndexes ?? indexes('mineIndexes', undefined)
  return (handle, json) => handle.importMines(rows, cols, mines, json)
}
