// PSQ, the file of Piskvork and Gomocup: a header, a line `column,row,milliseconds` for each move, counted from 1 at
// the top left, and then the players' names and a code. Gomocup adds a line `result,tournament`,
// where the result is 1 if Black has won, 2 if White has, and else 0.
import type { InARowOptions } from 'gridplay'
import { describe } from '../core/arguments'
import { GameError } from '../core/error'
import type { Played } from './played'
import { writeRules } from './sgf-rules'
import { BLACK, Fault, type Reading, type Transcript, WHITE } from './transcript'

/** The indent holds none of the four characters that `^` follows, or a run of them would be scanned from each. */
export const PSQ_START = /^[^\S\r\n\u2028\u2029]*"?Piskvorky\s+\d/im

/** The width and height, each player's level, and who opens. */
const HEADER = /^piskvorky (\d{1,9}) ?[x×] ?(\d{1,9})(?:,\d+:\d+,([01]))?$/i

interface Line {
  text: string
  /** What stands between the commas. */
  fields: string[]
  at: number
}

/** The lines that hold something, whichever way an editor or a spreadsheet has saved them. */
function* lines(text: string): Generator<Line> {
  const pattern = /[^\s,;"].*/g
  for (let found; (found = pattern.exec(text));) {
    const plain = found[0].replace(/[！-～]+/g, (wide) => wide.normalize('NFKC')).replace(/"/g, '')
    const fields = plain.split(/[,;\t]/).map((field) => field.trim().replace(/\s+/g, ' '))
    while (fields[fields.length - 1] === '') fields.pop()
    yield { text: found[0].trim(), fields, at: found.index }
  }
}

const isNumber = (field: string): boolean => /^-?\d+$/.test(field)

/** Whether a line is a move, or what is left of one. A name is not, nor is a code such as `-1` or `2,Renju`. */
function mayBeMove({ text, fields }: Line): boolean {
  const numbers = fields.filter(isNumber).length
  return numbers > 1 || (numbers === 1 && fields.length > 2) || /^\d+[^\da-z][\d\s!-/:-@]*$/i.test(text)
}

/** Whether the line after the moves is a damaged one, or one in another notation, and no name. */
function isStrayMove({ fields }: Line): boolean {
  if (fields.length > 2 || (fields.length === 2 && isNumber(fields[0] ?? ''))) return true
  return /^(\d+[\s!-/:-@]+\d|(\d+[.)] ?)?([a-z]\d\d?|\d\d?[a-z])( |$))/i.test(fields[0] ?? '')
}

/** Gomocup names its tournaments after their rules, as in `2,Renju` or `0,Standard1`. */
function readRules({ fields: [result = '', tournament = ''], at }: Line): InARowOptions {
  if (!/^[012]$/.test(result)) return {}
  if (/^renju/i.test(tournament)) return { fouls: 'lose' }
  if (/^standard/i.test(tournament)) return { overline: 'ignored' }
  if (/^caro/i.test(tournament)) throw new Fault(at, `the rules ${describe(tournament)} are not known; give a preset`)
  return {}
}

export function* readPsq(text: string, reading: Reading): Generator<Transcript> {
  let game: Transcript | undefined
  /** The first line after the moves. */
  let end: Line | undefined
  let [width, hasCode] = [0, false]
  const whole = (read: Transcript): Transcript => {
    // With neither a move before them nor a code after them, such lines are no names.
    if (end && !hasCode && read.plies.length === 0) throw notAMove(end)
    return read
  }
  for (const line of lines(text)) {
    if (PSQ_START.test(line.text)) {
      if (game) yield whole(game)
      game = readHeader(line)
      end = undefined
      hasCode = false
    } else if (!mayBeMove(line)) {
      if (game && !end && isStrayMove(line)) throw notAMove(line)
      if (game && !reading.hasPreset) Object.assign(game.options, readRules(line))
      hasCode ||= isNumber(line.fields[0] ?? '')
      end ??= line
    } else if (!game) {
      if (line.fields.length > 1) throw new Fault(line.at, 'a move stands above the line "Piskvorky"')
    } else if (end) {
      throw notAMove(end)
    } else {
      // A line that is shorter than the others may have been cut in the middle of its row.
      if (game.plies.length === 0) width = line.fields.length === 2 ? 2 : 3
      if (line.fields.length !== width || !line.fields.every(isNumber)) throw notAMove(line)
      addMove(game, line)
    }
  }
  if (game) yield whole(game)
}

function notAMove({ text, at }: Line): Fault {
  return new Fault(at, `expected a move as column,row,milliseconds, got ${describe(text)}`)
}

function readHeader({ text, fields, at }: Line): Transcript {
  const [, cols, rows, opener] = HEADER.exec(fields.join(',')) ?? []
  if (!cols) throw new Fault(at, `expected a header such as "Piskvorky 15x15, 0:0, 0", got ${describe(text)}`)
  const size = { rows: Number(rows), cols: Number(cols), at }
  return { size, options: { firstPlayer: opener === '1' ? 2 : 1 }, setUp: [], plies: [] }
}

function addMove({ size: { rows, cols }, plies }: Transcript, { text, fields, at }: Line): void {
  const [col, row] = [Number(fields[0]) - 1, Number(fields[1]) - 1]
  if (col < 0 || col >= cols || row < 0 || row >= rows) {
    throw new Fault(at, `expected a column from 1 to ${cols} and a row from 1 to ${rows}, got ${describe(text)}`)
  }
  plies.push({ colour: plies.length % 2 === 0 ? BLACK : WHITE, move: { row, col }, at })
}

export function writePsq({ options, starter, setUp, turn, plies, result }: Played): string {
  const lacks = (what: string): GameError => new GameError('INVALID_BOARD', `PSQ cannot hold ${what}; write SGF`)
  const rules = writeRules(options)
  if (!['Freestyle', 'Standard', 'Renju'].includes(rules)) throw lacks(`the rules ${describe(rules)}`)
  if (result?.reason) throw lacks('a resignation, a forfeit or an agreed draw')
  if (setUp.length > 0 || turn === WHITE) throw lacks('a set-up position')
  const moves = plies.map(({ move }) => {
    if (!move) throw lacks('a pass')
    return `${move.col + 1},${move.row + 1},0\n`
  })
  const winner = result?.winner ?? null
  const tournament = rules === 'Freestyle' ? '' : `${winner === null ? 0 : winner + 1},${rules}\n`
  return `Piskvorky ${options.cols}x${options.rows}, 0:0, ${starter - 1}\n${moves.join('')}-1\n${tournament}`
}
