// The syntax of SGF. The parsers on npm take a file that is cut short for a whole one, and keep no places for errors.
import { describe } from '../core/arguments'
import { GameError } from '../core/error'
import { Fault, type Property, type SgfNode } from './transcript'

const MAX_NODES = 250_000

export const TREE_START = /\(\s*;/

/** A value of the type Text: soft line breaks go, hard ones are `\n`, and other white space is a space. */
export function textOf({ raw }: Property): string {
  return raw
    .replace(/\r\n?|\n\r/g, '\n')
    .replace(/\\([^])/g, (_, escaped: string) => (escaped === '\n' ? '' : escaped))
    .replace(/[\t\v\f]/g, ' ')
}

/** A value of any other type, which is one line. */
export const valueOf = (property: Property): string => textOf(property).replace(/\n/g, ' ').trim()

export const property = (name: string, text: string): Property => ({
  name,
  raw: text.replace(/[\\[\]]/g, '\\$&'),
  at: 0,
})

export function mainLine(root: SgfNode): SgfNode[] {
  const line = [root]
  for (let node = root.children[0]; node; node = node.children[0]) line.push(node)
  return line
}

/** The root of each game tree of a text, and its offset. */
export function* readTrees(text: string): Generator<[SgfNode, number]> {
  const count = { nodes: 0 }
  for (let from = 0; ;) {
    const gap = text.slice(from).search(TREE_START)
    checkGap(gap < 0 ? text.slice(from) : text.slice(from, from + gap), from)
    if (gap < 0) return
    const [root, end] = readTree(text, from + gap, count)
    yield [root, from + gap]
    from = end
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

/** A tree, and the offset after it. Nothing here recurses, since trees can be very deep. */
function readTree(text: string, start: number, count: { nodes: number }): [SgfNode, number] {
  const tokens = /([A-Za-z]+)|\S/g
  const top: SgfNode = { properties: [], children: [] }
  const forks = [top]
  let [last, node, name] = ['(' as Token, top, '']
  tokens.lastIndex = start + 1
  while (forks.length > 0) {
    const found = tokens.exec(text)
    if (!found) throw new Fault(text.trimEnd().length, 'the file ends before the ")" of its game')
    const token = found[1] ? 'name' : (found[0] as Token)
    const [allowed, expected] = FOLLOWERS[last]
    if (!allowed.includes(token)) throw new Fault(found.index, `expected ${expected}, got ${describe(found[0])}`)
    if (token === '[') {
      const [at, end] = [found.index + 1, endOfValue(text, found.index)]
      node.properties.push({ name, raw: text.slice(at, end), isListed: last === '[', at })
      tokens.lastIndex = end + 1
    } else if (token === ';') {
      if (++count.nodes > MAX_NODES) throw new GameError('TOO_LARGE', `data must have at most ${MAX_NODES} nodes`)
      const child: SgfNode = { properties: [], children: [] }
      node.children.push(child)
      node = child
    } else if (token === 'name') name = shortName(found[0])
    else if (token === '(') forks.push(node)
    else node = forks.pop()!
    last = token
  }
  return [top.children[0]!, tokens.lastIndex]
}

function endOfValue(text: string, open: number): number {
  for (let at = open + 1; at < text.length; at += text[at] === '\\' ? 2 : 1) if (text[at] === ']') return at
  throw new Fault(open, 'this "[" is never closed')
}

/** The properties that make a game, as old files spell them out. */
const LONG_NAMES = ['Black', 'White', 'AddBlack', 'AddWhite', 'AddEmpty', 'PLayer', 'GaMe', 'SiZe', 'RUles', 'REsult']

/** Of a long name only the capitals count: `AddBlack` is `AB`. */
function shortName(name: string): string {
  const upper = name.toUpperCase()
  if (name.length <= 2) return upper
  return (LONG_NAMES.find((long) => long.toUpperCase() === upper) ?? name).replace(/[a-z]/g, '') || upper
}

/** A tree as text, with a line for each node. */
export function writeTree(root: SgfNode): string {
  let text = ''
  const pending: (SgfNode | string)[] = [')\n', root, '(']
  for (let next; (next = pending.pop());) {
    if (typeof next === 'string') {
      text += next
      continue
    }
    text += `;${next.properties.map(({ name, raw, isListed }) => `${isListed ? '' : name}[${raw}]`).join('')}`
    const isFork = next.children.length > 1
    for (const child of [...next.children].reverse()) pending.push(...(isFork ? [')', child, '\n('] : [child, '\n']))
  }
  return text
}
