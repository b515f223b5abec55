// A grid drawn as text, with a line for each row.
import { GameError } from '../core/error'
import type { Size } from '../core/types'
import { SIGN, signsOf, type Text } from './lines'

const MAX_CELLS = 2 ** 22
/** A row inside quotes, brackets or bars, as in a program or a table. Blanks before and after bars may be fields. */
const FRAME = /^\s*(?:\[?"([^"]*)"\]?|\[(.*)\]),?\s*$|^\|(.*)\|\s*$|^\s+\|(.*)\|$|^\s*$/

export interface Drawing extends Size {
  /** A symbol for each cell, in lower case, or a space for a blank. */
  cells: string
}

export interface Shape {
  /** Matches a sign that is no cell. */
  stray: RegExp
  /** Whether the text has a symbol for an empty cell, so that blanks are none. */
  showsEmpty: boolean
  size?: Size
  /** Where no size is known, whether these blanks can be cells. */
  fits?(drawing: Drawing, areFields: boolean): boolean
}

function toDrawing(rows: string[], cols: number): Drawing {
  const cells = rows.map((row) => row.padEnd(cols)).join('')
  return { rows: rows.length, cols, cells: cells.toLowerCase() }
}

/** `lines` are those of the text, or parts of them. The first way to read blanks as cells that fits is taken. */
export function readDrawing(text: Text, lines: string[], shape: Shape): Drawing {
  if (signsOf(lines.join('')).length > MAX_CELLS)
    throw new GameError('TOO_LARGE', `a board has at most ${MAX_CELLS} cells`)
  if (shape.showsEmpty) return readSymbols(text, lines, shape)
  const framed = lines.map((line) => FRAME.exec(line)?.slice(1).join(''))
  const padded = framed.map((row) => (row?.[0] === ' ' ? row.slice(1) : row && undefined))
  for (const rows of [framed, padded, lines]) {
    if (rows.includes(undefined)) continue
    const drawing = readBlanks(text, rows as string[], false, shape) ?? readBlanks(text, rows as string[], true, shape)
    if (drawing) return drawing
  }
  return readSymbols(text, lines, shape)
}

/** Takes empty fields for cells, or else spaces: each one, or if the cells are `spaced` every other. */
function readBlanks(text: Text, lines: string[], spaced: boolean, { stray, size, fits }: Shape): Drawing | undefined {
  const end = [',', '|', '\t', ']'].find((sign) => lines.some((line) => line.includes(sign)))
  // A field with more than a cell spoils the reading. That includes a row in quotes, or indented by tabs.
  const crowded = end === '\t' ? /^ \S|\S {2}/ : /"[^"]{2,}"/
  function cellIn(field: string): string {
    const signs = signsOf(field)
    return signs.length > 1 || crowded.test(field) ? '!' : signs || ' '
  }
  const unspaced = (line: string) => (/^(?:. )*.?$/.test(line) ? line.replace(/(.) /g, '$1') : '!')
  if ((end && spaced) || lines.some((line) => line.includes('],'))) return undefined
  const inFields = (line: string) => Array.from(line.split(end!, MAX_CELLS + 1), cellIn).join('')
  const all = end || spaced ? lines.map(end ? inFields : unspaced) : lines
  const isRow = (row: string) => row.trim() !== '' || (size ? row.length === size.cols : !end || row.length > 1)
  const rows = all.filter(isRow)
  const cols = rows.reduce((most, row) => Math.max(most, row.length), 0)
  if (cols === 0 || rows.length * cols > MAX_CELLS) return undefined
  const drawing = toDrawing(rows, cols)
  if (stray.test(drawing.cells) || /["[]/.test(drawing.cells)) return undefined
  if (size ? size.rows !== rows.length || size.cols !== cols : !fits?.(drawing, !!end)) return undefined
  // A string in a program starts with an empty line, and is indented.
  const isIndented =
    !size && !end && text.top > 0 && text.outer[0] === '' && lines.every((line) => line.startsWith('  '))
  const odd = isIndented ? 0 : all.findIndex((row) => isRow(row) && row.length < cols)
  if (odd >= 0) throw text.error(odd, 0, 'blanks may be cells or padding here; give each cell a symbol')
  return drawing
}

function readSymbols(text: Text, lines: string[], { stray, size }: Shape): Drawing {
  const all = lines.map(signsOf)
  const rows = all.filter(Boolean)
  const cols = size?.cols ?? rows[0]?.length ?? 0
  const spacings = new Set<string>()
  for (const [at, line] of lines.entries()) {
    const [column, width] = [line.search(stray), all[at]!.length]
    if (column >= 0) throw text.unexpected(at, text.lines[at]!.lastIndexOf(line) + column)
    if (!size && width > 1) checkSpacing(text, at, spacings)
    if (width > 0 && width !== cols)
      throw text.misfit(at, 0, `this row has ${width} cell${width > 1 ? 's' : ''}, not ${cols}; give each a symbol`)
  }
  if (rows.length === 0) throw text.error(0, 0, 'the text holds no board')
  if (size && size.rows !== rows.length)
    throw text.error(0, 0, `expected ${size.rows} lines of cells, got ${rows.length}`)
  return toDrawing(rows, cols)
}

/** Unless a size settles it, a change of spacing may mean a label, another row or an empty field. */
function checkSpacing(text: Text, at: number, spacings: Set<string>): void {
  const gaps = text.lines[at]!.split(SIGN).slice(0, -1)
  for (const gap of new Set(gaps.slice(1))) {
    const ends = gap.replace(/[,|[]/.test(gap) ? /[ "\t]/g : /[ "]/g, '')
    spacings.add(ends ? ends + gaps[0]!.split(ends[0]!).length : gap && ' ')
    if (spacings.size === 1 && !/(.)\1/.test(ends)) continue
    const advice = 'write a line for each row, with no label or empty field, and the same between all cells'
    throw text.misfit(at, gaps.slice(0, gaps.indexOf(gap, 1)).join('*').length + 1, `the spacing changes; ${advice}`)
  }
}
