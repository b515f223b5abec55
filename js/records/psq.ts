// PSQ, the file of Piskvork and Gomocup: a header, a line `column,row,milliseconds` for each move, counted from 1 at
// the top left, and then the players' names and a code. Gomocup adds a line `result,tournament`,
// where the result is 1 if Black has won, 2 if White has, and else 0.
import { describe } from '../core/arguments'
import { GameError } from '../core/error'
import { folded } from '../core/text'
import type { Played } from './played'
import { SIDES } from './sgf-points'
import { readRules, rulesNamed, writeRules } from './sgf-rules'
import { BLACK, Fault, isSameMove, type Line, type PsqNotes, type Reading, type Transcript, WHITE } from './transcript'

/** The indent holds none of the four characters that `^` follows, or a run of them would be scanned from each. */
export const PSQ_START = /^[^\S\r\n\u2028\u2029]*"?Piskvorky\s+\d/im

/** The width and height, each player's level, and who opens. */
const HEADER = /^piskvorky (\d{1,9}) ?[x\xd7] ?(\d{1,9})(?:,(\d+:\d+),([01]))?$/i

type PsqGame = Transcript & { psq: PsqNotes }

/** The lines that hold something, whichever way an editor or a spreadsheet has saved them. */
function* lines(text: string): Generator<Line> {
  const pattern = /[^\s,;"].*/g
  for (let found; (found = pattern.exec(text));) {
    const plain = folded(found[0]).replace(/"/g, '')
    const fields = plain.split(/[,;\t]/).map((field) => field.trim().replace(/\s+/g, ' '))
    while (fields[fields.length - 1] === '') fields.pop()
    yield { text: found[0].trim(), fields, isQuoted: text[found.index - 1] === '"', at: found.index }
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
function nameRules({ fields: [result = '', tournament = ''] }: Line): string | undefined {
  const name = ['Renju', 'Standard', 'Caro'].find((known) => tournament.toLowerCase().startsWith(known.toLowerCase()))
  return /^[012]$/.test(result) ? name : undefined
}

export function* readPsq(text: string, reading: Reading): Generator<Transcript> {
  let game: PsqGame | undefined
  for (const line of lines(text)) {
    const end = game?.psq.names[0] ?? game?.psq.codes[0]
    if (PSQ_START.test(line.text)) {
      if (game) yield finish(game)
      game = readHeader(line)
    } else if (!game) {
      if (mayBeMove(line) && line.fields.length > 1)
        throw new Fault(line.at, 'a move stands above the line "Piskvorky"')
    } else if (mayBeMove(line)) {
      if (end) throw notAMove(end)
      addMove(game, line)
    } else {
      if (!end && isStrayMove(line)) throw notAMove(line)
      const rules = nameRules(line)
      game.psq.rules = rules ?? game.psq.rules
      if (rules && !reading.hasPreset) Object.assign(game.options, readRules(rules, line.at))
      const { names, codes } = game.psq
      // Two names come first, and one may be a number.
      const isCode = codes.length > 0 || /^(-1|[012])$/.test(line.fields[0] ?? '')
      ;(isCode ? codes : names).push(line)
    }
  }
  if (game) yield finish(game)
}

/** A name without the empty fields and the quotes that a spreadsheet adds. */
function nameIn({ text, isQuoted }: Line): string {
  const name = /^.*[^,;\s]/.exec(text)![0]
  return !isQuoted ? name : name.endsWith('"') ? name.slice(0, -1) : `"${name}`
}

function finish(game: PsqGame): Transcript {
  const { plies, psq } = game
  // With neither a move before them nor a code after them, such lines are no names.
  if (psq.names[0] && psq.codes.length === 0 && plies.length === 0) throw notAMove(psq.names[0])
  const names = psq.names.map(nameIn)
  if (names.length === 2) [psq.info.black, psq.info.white] = game.options.firstPlayer === 2 ? names.reverse() : names
  const winner = ['1', '2'].indexOf(psq.codes.find(({ fields }) => fields.length === 2)?.fields[0] ?? '')
  if (winner < 0) return game
  psq.info.result = `${SIDES[winner]}+`
  // An engine loses by naming an occupied point, and the tournament's file ends with that.
  const last = plies[plies.length - 1]
  if (last?.colour !== winner && plies.some((ply) => ply !== last && isSameMove(ply, last))) plies.pop()
  return game
}

function notAMove({ text, at }: Line): Fault {
  return new Fault(at, `expected a move as column,row,milliseconds, got ${describe(text)}`)
}

function readHeader({ text, fields, at }: Line): PsqGame {
  const [, cols, rows, levels = '0:0', opener] = HEADER.exec(fields.join(',')) ?? []
  if (!cols) throw new Fault(at, `expected a header such as "Piskvorky 15x15, 0:0, 0", got ${describe(text)}`)
  const size = { rows: Number(rows), cols: Number(cols), at }
  const psq = { info: {}, levels, rules: 'Freestyle', moves: [], names: [], codes: [] }
  return { size, options: { firstPlayer: opener === '1' ? 2 : 1 }, setUp: [], plies: [], psq }
}

function addMove({ size: { rows, cols }, plies, psq: { moves } }: PsqGame, line: Line): void {
  const { text, fields, at } = line
  // A line that is shorter than the others may have been cut in the middle of its row.
  const width = (moves[0] ?? line).fields.length === 2 ? 2 : 3
  if (fields.length !== width || !fields.every(isNumber)) throw notAMove(line)
  const [col, row] = [Number(fields[0]) - 1, Number(fields[1]) - 1]
  if (col < 0 || col >= cols || row < 0 || row >= rows) {
    throw new Fault(at, `expected a column from 1 to ${cols} and a row from 1 to ${rows}, got ${describe(text)}`)
  }
  plies.push({ colour: plies.length % 2 === 0 ? BLACK : WHITE, move: { row, col }, at })
  moves.push(line)
}

/** The lines of a file that a game was read from stay as far as the game follows it. */
export function writePsq({ options, starter, setUp, turn, plies, result }: Played, file?: Transcript): string {
  const lacks = (what: string): GameError => new GameError('INVALID_BOARD', `PSQ cannot hold ${what}; write SGF`)
  const rules = writeRules(options)
  if (!['Freestyle', 'Standard', 'Renju', 'Caro'].includes(rules)) throw lacks(`the rules ${describe(rules)}`)
  if (result?.reason) throw lacks('a resignation, a forfeit or an agreed draw')
  if (setUp.length > 0 || turn === WHITE) throw lacks('a set-up position')
  const { levels = '0:0', rules: stated = rules, moves: read = [], names = [], codes = [] } = file?.psq ?? {}
  let follows = true
  const moves = plies.map((ply, index) => {
    if (!ply.move) throw lacks('a pass')
    follows &&= isSameMove(ply, file?.plies[index])
    return `${ply.move.col + 1},${ply.move.row + 1},${(follows && read[index]?.fields[2]) || 0}`
  })
  const winner = result?.winner ?? null
  const ending = rules === 'Freestyle' ? ['-1'] : ['-1', `${winner === null ? 0 : winner + 1},${rules}`]
  const hasRules = stated === rules || !rulesNamed(stated)
  const isAsRead = follows && plies.length === file?.plies.length && codes.length > 0 && hasRules
  const players = names.map(nameIn)
  if (starter !== file?.options.firstPlayer) players.reverse()
  const joined = (kept: Line[]) => kept.map(({ fields }) => fields.join(','))
  const [illegal, last] = isAsRead ? [joined(read.slice(plies.length)), joined(codes)] : [[], ending]
  const header = `Piskvorky ${options.cols}x${options.rows}, ${levels}, ${starter - 1}`
  return `${[header, moves, illegal, players, last].flat().join('\n')}\n`
}
