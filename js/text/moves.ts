// Moves as text. With gravity a move is a column from 1 (`4453`). Without, it is a column in letters and a row from the
// bottom (`h8 i9`); after `z` come `aa`, `ab` and so on. Where the rules have them, `pass`, `swap` and
// `defer` are moves too.
import { isRefusal } from '../core/move-result'
import type { InARowSettings } from '../games/in-a-row/types'
import type { InARowHandle } from '../runtime/binding'
import { signsOf, Text } from './lines'

/** A line that is not empty, after its place in the data. */
type Line = [at: number, line: string]

const REFUSALS: Record<string, string> = {
  GAME_OVER: 'the game is over',
  COLUMN_FULL: 'the column is full',
  FORBIDDEN: 'it is a foul',
  OCCUPIED: 'the cell is occupied',
  WRONG_BOARD: 'the cell is in another small board than the one to play in',
  WRONG_PHASE: 'the opening does not allow it here',
}

/** Each has a result, a move's number, a word, a column and a row as its groups, or else matches a stray sign. */
const CELLS =
  /(1-0|0-1|1\/2-1\/2|\xbd-\xbd|0\.5-0\.5|\*)|(\d{1,9})[.)]|(?:(pass|swap|defer)|([a-z]{1,6})(\d{0,9}))(?: ?[-_])?|[^ \t,|"[\]]/gi
const DIGITS = /()(?:(\d{1,9})[.)](?![^\s,|"[])|(?:(pass)|(\d))[-_]?|[^ \t,|"[\]])/gi
const NUMBERS = /()(?:(\d{1,9})[.)](?![^\s,|"[])|(?:(pass)|(\d{1,9}))[-_]?|[^ \t,|"[\]])/gi

/** Plays the moves of a text in a new game. */
export function playMoves(typed: unknown, game: InARowHandle, { rows, cols, gravity, opening }: InARowSettings): void {
  const move = gravity ? '\\d' : `[a-${String.fromCharCode(96 + Math.min(cols, 26))}]\\d`
  const tokens = !gravity ? CELLS : cols > 9 ? NUMBERS : DIGITS
  const expected = gravity
    ? `a column from 1 to ${cols}${cols > 9 ? ', with spaces between moves' : ''}`
    : `a move from a1 to ${game.cellName(0, cols - 1)}`
  const words = opening === 'free' ? 'pass(es)?' : 'pass(es)?|swap(?!2)|defer'
  const text = new Text('moves', typed, new RegExp(`${move}|(^|[^a-z])(${words})(?![a-z])`, 'i'), expected)
  let [count, turns, hasResult] = [1, 1, false]
  for (const [at, line] of text.lines.entries()) {
    for (const found of line.matchAll(tokens)) {
      const { 1: result, 2: number, 3: word = '', 4: name = '', 5: digits = '', index } = found
      if (hasResult) throw text.misfit(at, index, 'nothing may follow the result')
      if (number && ![count, turns, (turns + 1) / 2].includes(Number(number)))
        throw text.misfit(at, index, "this dot makes a move's number, which is out of order")
      hasResult = !!result
      if (result || number) continue
      const col = gravity ? Number(name) : [...name].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0)
      const row = rows - Number(digits)
      const [isPass, mover] = [/^p/i.test(word), game.turn()]
      if (isPass && !game.allowsPass()) throw text.misfit(at, index, 'pass needs a game with fouls')
      if (word && !isPass && opening === 'free') throw text.misfit(at, index, "swap and defer need opening 'swap2'")
      if (!word && (col < 1 || col > cols || (!gravity && (row < 0 || row >= rows))))
        throw text.unexpected(at, index, (gravity ? name : digits) ? name + digits : undefined)
      const place = () => (gravity ? game.dropInto(col - 1) : game.play(row, col - 1))
      const moved = isPass ? game.pass() : word ? game.choose(/^d/i.test(word)) : place()
      if (isRefusal(moved)) throw text.error(at, index, `move ${count} is refused: ${REFUSALS[moved]}`)
      count++
      if (game.turn() !== mover) turns++
    }
  }
  const filled = text.lines.flatMap((line, at): Line[] => (signsOf(line) ? [[at, line]] : []))
  checkTable(text, filled)
  if (gravity) checkDigits(text, filled, tokens === DIGITS)
}

/** A gap in a table would give each later move to the other player. Only the last row may be short. */
function checkTable(text: Text, lines: Line[]): void {
  const masks = lines.map(([, line]) =>
    line.split(/[,|\t]/).reduce((mask, field) => mask + Number(!!signsOf(field)), ''),
  )
  const fullest = new Map([...masks].sort().map((mask) => [mask.length, mask]))
  const isWhole = (mask: string, row: number) =>
    fullest.get(mask.length)!.startsWith(row + 1 < masks.length ? mask : mask.slice(0, mask.lastIndexOf('1') + 1))
  const short = masks.findIndex((mask, row) => !isWhole(mask, row))
  if (short >= 0) throw text.error(lines[short]![0], 0, 'a field is empty; write every move')
}

/** With gravity any digit is a move, so a date, a score or a line's number must not pass for some. */
function checkDigits(text: Text, lines: Line[], hasRuns: boolean): void {
  const styles = new Set<string>()
  for (const [row, [at, line]] of lines.entries()) {
    const runs = [...line.matchAll(/\d+[.)]?/g)].filter(([run]) => /\d$/.test(run))
    const longest = hasRuns ? Math.max(...runs.map(([run]) => run.length)) : 1
    const short = longest > 2 && runs.find(([run]) => run.length <= 2)
    if (short) throw text.error(at, short.index, 'this number may be a score; leave it out, or join it to the moves')
    // The last move may stand alone.
    const tokens = line.split(/[\s,|"[\]]+/).filter((token) => /\d[-_]?$/.test(token))
    if (row === lines.length - 1 && /^\d+$/.test(tokens[tokens.length - 1]!) && (tokens.length > 1 || longest === 1))
      tokens.pop()
    for (const token of tokens) styles.add([longest > 1, /[-_]/.test(token)].join())
    if (styles.size > 1) throw text.misfit(at, 0, 'the moves are joined in more than one way; write all alike')
  }
  if (lines.length > 1 && lines.every(([, line], row) => /^\W*(\d+)[\s,|"]+\d/.exec(line)?.[1] === `${row + 1}`)) {
    throw text.error(0, 0, 'the lines may be numbered; write a number as 1. or leave it out')
  }
}
