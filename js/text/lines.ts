// A typed text as lines, with its titles told from its data. docs/formats.md states the grammar.
import { describe, text as textUpTo, tooLarge } from '../core/arguments'
import { GameError } from '../core/error'
import { folded } from '../core/text'

/** Room for the largest board with a comma and a space after each cell. */
const MAX_LENGTH = 16 * 2 ** 20
const MAX_LINES = 2 ** 23

/** Whatever does not just stand between cells or moves. */
export const SIGN = /[^ \t,|"[\]]/
export const signsOf = (line: string): string => line.replace(/[ \t,|"[\]]+/g, '')

/** After `# `, a tag, or what opens or closes a list of rows or a block of code. */
const MARKED_TITLE = /^[\s"]*#([\s,"]|$)|^\s*(\[[a-z].*"\]|\[|\],?|""")\s*$/i
/** An ideograph, the names of columns, or two letters. One letter may be a cell or a move, or come before a word. */
const WORD =
  /^[\s,|"[]*([\u3040-\ud7ff]|a[\s,|"]+b|[a-z]"[a-z]|([a-z\xc0-\u1fff][ "])?[a-z\xc0-\u1fff][a-z\xc0-\u1fff\u3040-\ud7ff])/i

/** Each sign that people type for a plain one becomes that. Unescaped, they would break on a page with no charset. */
const PLAIN = Object.entries({
  ',': /[;\u3001]/g, // 、
  '"': /['`\u2018-\u201d]/g, // ‘ ”
  '.': /[\u3002\xb7]/g, // 。 ·
  x: /\xd7/g, // ×
  '|': /[\u2502\u2503\u2551]/g, // │ ┃ ║
  '-': /[\u2010-\u2015\u2500-\u257f]/g, // Dashes, and the other parts of boxes
  ' ': /[\v\f]/g,
})

export class Text {
  /** The titles, and the empty lines around the data. */
  readonly outer: string[]
  readonly lines: string[]
  /** How many lines stand above the data. */
  readonly top: number

  /** A line that starts with a word is a title, unless it matches `data`. `expected` is the data in an error's words. */
  constructor(
    name: string,
    typed: unknown,
    data: RegExp,
    private readonly expected: string,
  ) {
    const plain = PLAIN.reduce(
      (text, [sign, forms]) => text.replace(forms, sign),
      folded(textUpTo(MAX_LENGTH)(name, typed)),
    )
    const all = plain.split('\n', MAX_LINES + 1)
    if (all.length > MAX_LINES) throw tooLarge(name, MAX_LINES, 'lines', all.length)
    const isTitle = (line: string) => MARKED_TITLE.test(line) || (WORD.test(line) && !data.test(line))
    const countOuter = (lines: string[]) => {
      const first = lines.findIndex((line) => SIGN.test(line) && !isTitle(line))
      let count = first < 0 ? lines.length : first
      // Separators alone may be a row, so they are data from the last title on.
      while (count > 0 && !isTitle(lines[count - 1]!)) count--
      while (lines[count] === '') count++
      return count
    }
    this.top = countOuter(all)
    this.lines = all.splice(this.top, Math.max(all.length - this.top - countOuter([...all].reverse()), 0))
    this.outer = all
    if (all.some(isTitle) && !this.lines.some(signsOf))
      throw this.error(-this.top, 0, `expected ${expected}, but the text holds only titles`)
  }

  /** `line` counts from the first of the data, and both from 0. */
  error(line: number, column: number, cause: string): GameError {
    return new GameError('INVALID_BOARD', `line ${this.top + line + 1}, column ${column + 1}: ${cause}`)
  }

  /** As `error`, for a fault that a title could be the cause of. */
  misfit(line: number, column: number, cause: string): GameError {
    const advice = this.lines.length > 1 ? '. A title stands above or below the data, and starts with "# "' : ''
    return this.error(line, column, cause + advice)
  }

  unexpected(
    line: number,
    column: number,
    found = /^([a-z]+|.)/iu.exec(this.lines[line]!.slice(column))?.[0],
    expected = this.expected,
  ): GameError {
    return this.misfit(line, column, `expected ${expected}, got ${describe(found)}`)
  }
}
