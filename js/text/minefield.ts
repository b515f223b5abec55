// Minesweeper as text: a board shows its mines, and a position what a player sees.
import type { Size } from '../core/types'
import { type Drawing, readDrawing } from './drawing'
import { signsOf, Text } from './lines'

export type MineList = Size & { mineIndexes: number[] }
/** Has the engine count the mines around each cell. */
export type Counter = (list: MineList) => ArrayLike<number>

/** Width, height and mines. */
const SIZE_LINE = /^[\s,|"[]*(\d{1,9})[\s,]*x[\s,]*(\d{1,9})[\s,]*x[\s,]*(\d{1,9})[\s,|"\]]*$/i

/** The cells that are mines, or may be. */
function minesOf({ rows, cols, cells }: Drawing): MineList {
  return { rows, cols, mineIndexes: Array.from(cells.matchAll(/[^\d. ]/g), ({ index }) => index) }
}

/** Reads the rows, and the mine count of a size line above them. */
function read(
  text: Text,
  stray: RegExp,
  showsEmpty: (rows: string[], size?: Size) => boolean,
  count: Counter,
): Drawing & { mines?: number } {
  const top = text.lines.findIndex(signsOf)
  const [, cols, rows, mines] = SIZE_LINE.exec(text.lines[top] ?? '')?.map(Number) ?? []
  const size = mines === undefined ? undefined : { rows: rows!, cols: cols! }
  const lines = size ? text.lines.map((line, at) => (at > top ? line : '')) : text.lines
  function fits(drawing: Drawing, areFields: boolean): boolean {
    const { cells } = drawing
    if (!cells.includes(' ') || /^[* ]*$/.test(cells) || (areFields && cells.includes('*'))) return true
    const counts = count(minesOf(drawing))
    return cells.split('').every((cell, index) => cell !== ' ' || counts[index] === 0)
  }
  const drawing = readDrawing(text, lines, { stray, size, fits, showsEmpty: showsEmpty(lines, size) })

  const hasBlanks = drawing.cells.includes(' ')
  const gap = lines.findIndex((line, at) => at > top && !(hasBlanks ? line : signsOf(line)))
  if (!size && gap > top + 1 && drawing.rows > gap - top + 1)
    throw text.error(gap, 0, 'another board may begin here; if not, remove this line')
  return { ...drawing, mines }
}

/** Reads `*` as a mine, and `.` or a digit as a safe cell. */
export function readBoard(typed: unknown, count: Counter): MineList {
  const text = new Text('board', typed, /\*|\.\.|(^|[\s,|"[])\.[\s,|"[\]]+\./, '*, . or a digit')
  const stray = /[^*.\d \t,|"[\]]/
  const drawing = read(text, stray, (rows) => rows.some((row) => /[.0]/.test(row)), count)
  const [list, { cells, mines }] = [minesOf(drawing), drawing]
  const found = list.mineIndexes.length
  if (found === cells.length) throw text.error(0, 0, 'no cell is safe; write . for each')
  if (mines === undefined && found === 0)
    throw text.error(0, 0, 'a board needs a mine, written *, or a size such as 9x9x0')
  if ((mines ?? found) !== found)
    throw text.error(0, 0, `the size line gives ${mines} mines, but the board has ${found}`)
  if (mines !== undefined || !/\d/.test(cells)) return list

  const [counts, digits] = [count(list), cells.matchAll(/\d/g)]
  for (const [at, line] of text.lines.entries()) {
    for (const { 0: digit, index } of line.matchAll(/\d/g)) {
      const expected = counts[digits.next().value!.index]
      if (Number(digit) !== expected)
        throw text.unexpected(at, index, digit, `${expected}, which counts the mines, or .`)
    }
  }
  return list
}

/** Gives the letters of `ascii()`. It may be that no layout fits them. */
export function readPosition(typed: unknown, count: Counter): Drawing & { mines?: number } {
  const data = /[hfqm?]{2}|(^|[\s,|"[])[hfqm?][\s,|"[\]]+[hfqm?]([\s,|"\]]|$)/i
  const text = new Text('position', typed, data, '0 to 8, H, F, Q, M or ?')
  const stray = /[^0-8hfqm? \t,|"[\]]/i
  // A zero at the edge changes the odds, so spaces before every row only indent it.
  const showsEmpty = (rows: string[], size?: Size) =>
    [/0/, /h/i].every((sign) => rows.some((row) => sign.test(row))) ||
    (!size && rows.every((row) => /^( |$)/.test(row)))
  const { cells, ...rest } = read(text, stray, showsEmpty, count)
  if (cells.includes(' ') && !cells.includes('h')) throw text.error(0, 0, 'a blank may be open or hidden; write 0 or H')
  return { ...rest, cells: cells.replace(/ /g, '0').replace(/\?/g, 'm').toUpperCase() }
}
