// A position as text: `X` is player 1, `O` player 2, and `.` an empty cell.
import type { Size } from '../core/types'
import { readDrawing } from './drawing'
import { signsOf, Text } from './lines'

/** Two empty cells, or no word. A word's letters are no cells here, since a lost row shows in the size. */
const DATA = /[.+_-][\s,|]*[.+_-]|^(?!.*([^\s,|"[\]][^xo.+_\s,|"[\]-]|[^xo.+_\s,|"[\]-][^\s,|"[\]]))/i
/** The last are 黑, 黒, 白, 红 and 黄. */
const SIDE = /\b(x|o|black|white|red|yellow|player)\b|[\u9ed1\u9ed2\u767d\u7ea2\u9ec4]/i
/** A row's number or letter, with what sets it apart from the cells. */
const LEFT_LABEL = /^[\s,|"]*(\d\d?[.:)]?|100|[a-n])(?![^\s,|"])[ \t]?/i
const RIGHT_LABEL = /\s(\d{1,3}|[a-n])\s*$/i

/** A player's number, or 0, for each cell. Unless the caller `hasTurn`, no title may name a side. */
export function readDiagram(typed: unknown, size: Size, hasTurn: boolean): Uint8Array {
  const [text, { cols }] = [new Text('board', typed, DATA, 'X, O or .'), size]
  const title = hasTurn ? -1 : text.outer.findIndex((line) => SIDE.test(line))
  if (title >= 0) {
    const line = title - text.top + (title < text.top ? 0 : text.lines.length)
    throw text.error(line, text.outer[title]!.search(SIDE), 'this title may say who is to move; give that as turn')
  }
  const isHeading = (signs: string) => signs.length >= cols && /^(\d+$|ab)/i.test(signs)
  // A dash for each column is a row, unless there are too many and dashes stand beside no piece.
  const isRuled =
    text.lines.filter((line) => line && !isHeading(signsOf(line))).length > size.rows &&
    !text.lines.some((line) => /[xo]/i.test(line) && /[-+_]/.test(line))
  const isRule = (signs: string) => /^[-+_=:]+$/.test(signs) && (isRuled || signs.length !== cols || /[=:]/.test(signs))
  let lines = text.lines.map((line) => (isRule(signsOf(line)) || isHeading(signsOf(line)) ? '' : line))
  for (const label of [LEFT_LABEL, RIGHT_LABEL]) {
    if (!lines.every((line) => !signsOf(line) || label.test(line))) continue
    // Where a label is a field, its end goes with it.
    const cut = (rest: string) =>
      label === LEFT_LABEL && rest.split(/[,|]/).length === cols + 1 ? rest.replace(/^ *[,|]/, '') : rest
    lines = lines.map((line) => cut(line.replace(label, '')))
  }
  const shape = {
    stray: /[^xo.+_ \t,|"[\]-]/i,
    size,
    showsEmpty: lines.some((line) => /[.+_-]/.test(line)),
  }
  return Uint8Array.from(readDrawing(text, lines, shape).cells, (cell) => 'xo'.indexOf(cell) + 1)
}
