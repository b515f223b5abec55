// The syntax of SGF. The parsers on npm take a file that is cut short for a whole one, and keep no places for errors.
import { describe } from '../core/arguments'
import { Fault } from './transcript'

/** One value of a property. Text is left as the file has it, escapes included. */
export interface Property {
  name: string
  value: string
  /** Counts the nodes of its game, from 0 for the root. */
  node: number
  at: number
}

export interface MainLine {
  at: number
  properties: Property[]
}

export const TREE_START = /\(\s*;/

/** Each game tree of a text, following the first variation at every fork. */
export function* mainLines(text: string): Generator<MainLine> {
  for (let from = 0; ;) {
    const gap = text.slice(from).search(TREE_START)
    checkGap(gap < 0 ? text.slice(from) : text.slice(from, from + gap), from)
    if (gap < 0) return
    const line: MainLine = { at: from + gap, properties: [] }
    from = readTree(text, line)
    yield line
  }
}

/** Prose may stand around the trees, as in an email. Moves there have lost their tree, and must not vanish. */
function checkGap(gap: string, at: number): void {
  const unpaired = gap.replace(/\([^()]*\)/g, (pair) => ' '.repeat(pair.length)).search(/[()]/)
  const stray = unpaired < 0 ? gap.search(/\bA?[BW]\[|;[A-Z]+\[/i) : unpaired
  if (stray >= 0) throw new Fault(at + stray, `${describe(gap.slice(stray, stray + 8))} stands outside any game`)
}

type Token = '(' | ')' | ';' | 'name' | '['

/** What may come after each token, and those in the words of an error. */
const FOLLOWERS: Record<Token, [Token[], string]> = {
  '(': [[';'], '";"'],
  ')': [['(', ')'], '"(" or ")"'],
  ';': [['name', ';', '(', ')'], 'a property'],
  name: [['['], '"["'],
  '[': [['[', 'name', ';', '(', ')'], '";", ")" or a property'],
}

/** Fills in the properties, and gives the offset after the tree. It does not recurse, since trees can be very deep. */
function readTree(text: string, { at: start, properties }: MainLine): number {
  const tokens = /([A-Za-z]+)|\S/g
  let [last, depth, node, name, onMainLine] = ['(' as Token, 1, -1, '', true]
  tokens.lastIndex = start + 1
  while (depth > 0) {
    const found = tokens.exec(text)
    if (!found) throw new Fault(text.trimEnd().length, 'the file ends before the ")" of its game')
    const token = found[1] ? 'name' : (found[0] as Token)
    const [allowed, expected] = FOLLOWERS[last]
    if (!allowed.includes(token)) throw new Fault(found.index, `expected ${expected}, got ${describe(found[0])}`)
    if (token === '[') {
      const end = endOfValue(text, found.index)
      if (onMainLine)
        properties.push({ name, value: text.slice(found.index + 1, end).trim(), node, at: found.index + 1 })
      tokens.lastIndex = end + 1
    } else if (token === 'name') name = shortName(found[0])
    else if (token === ';') node++
    else if (token === '(') depth++
    else [depth, onMainLine] = [depth - 1, false]
    last = token
  }
  return tokens.lastIndex
}

function endOfValue(text: string, open: number): number {
  for (let at = open + 1; at < text.length; at += text[at] === '\\' ? 2 : 1) if (text[at] === ']') return at
  throw new Fault(open, 'this "[" is never closed')
}

/** The properties that are read, as old files spell them out. */
const LONG_NAMES = ['Black', 'White', 'AddBlack', 'AddWhite', 'AddEmpty', 'PLayer', 'GaMe', 'SiZe', 'RUles', 'REsult']

/** Of a long name only the capitals count: `AddBlack` is `AB`. */
function shortName(name: string): string {
  const upper = name.toUpperCase()
  if (name.length <= 2) return upper
  return (LONG_NAMES.find((long) => long.toUpperCase() === upper) ?? name).replace(/[a-z]/g, '') || upper
}
