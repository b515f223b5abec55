// The game along the main line of an SGF tree: `(;GM[4]SZ[15];B[hh];W[ig])`.
import type { Size } from 'gridplay'
import { describe } from '../core/arguments'
import { checkDecoding, type Decoded } from './encoding'
import { isMove, isSetUp, LETTERS, readPly, readSetUp } from './sgf-points'
import { checkGame, readResult, readRules } from './sgf-rules'
import { mainLine, readTrees, valueOf } from './sgf-tree'
import {
  BLACK,
  type Colour,
  Fault,
  type Placed,
  type Property,
  type Reading,
  type SgfNode,
  type Transcript,
  WHITE,
} from './transcript'

/** What belongs to a move: itself, the clocks, its number and the verdicts on it. */
const OF_A_MOVE = /^([BW]L?|O[BW]|KO|MN|BM|DO|IT|TE)$/
/** Countries, ranks and teams, whose value may look like a point. */
const OF_A_PLAYER = /^[BW][CRT]$/

export function* readSgf(decoded: Decoded, reading: Reading): Generator<Transcript> {
  for (const [root, at] of readTrees(decoded.text)) {
    checkDecoding(root, decoded)
    splitFirstMove(root)
    yield transcribe(root, at, reading)
  }
}

/** Gives a first move that shares the root or a set-up's node one of its own, as FF[4] asks, so that it can have variations. */
function splitFirstMove(root: SgfNode): void {
  const node = mainLine(root).find(({ properties }) => properties.some(isMove))
  if (!node || (node !== root && !node.properties.some((found) => isSetUp(found) || found.name === 'PL'))) return
  node.children = [{ properties: node.properties.filter(({ name }) => OF_A_MOVE.test(name)), children: node.children }]
  node.properties = node.properties.filter(({ name }) => !OF_A_MOVE.test(name))
}

function transcribe(root: SgfNode, at: number, reading: Reading): Transcript {
  const nodes = mainLine(root)
  const properties = nodes.flatMap((node) => node.properties)
  const [game, sized, rules, result] = ['GM', 'SZ', 'RU', 'RE'].map((name) => single(properties, name))
  const stated = sized && readSize(sized)
  checkGame(game, stated, properties, { ...reading, at })
  const size = stated ?? { ...reading.size, at }
  nodes.slice(1).forEach(checkSpelling)
  const plies = nodes.flatMap((node) => readPly(node, size) ?? [])
  const firstMove = nodes.findIndex((node) => node.properties.some(isMove))
  const opening = firstMove < 0 ? nodes : nodes.slice(0, firstMove)
  const late = nodes.slice(opening.length).flatMap((node) => node.properties.filter(isSetUp))[0]
  if (late) throw new Fault(late.at, 'stones are set up after the first move')
  const turn = opening.flatMap((node) => node.properties.filter(({ name }) => name === 'PL')).pop()
  return {
    size,
    options: rules && !reading.hasPreset ? readRules(valueOf(rules), rules.at) : {},
    setUp: readSetUp(opening, size),
    turn: turn ? readColour(turn) : plies[0]?.colour,
    plies,
    result: result && readResult(result),
    tree: root,
  }
}

/** Unknown properties are passed over, but a misspelt move must not be. */
function checkSpelling({ properties }: SgfNode): void {
  const isMisspelt = (found: Property) =>
    /^[BW]./.test(found.name) && !OF_A_PLAYER.test(found.name) && /^[a-z]{2}$/i.test(valueOf(found))
  const misspelt = !properties.some(isMove) && properties.find(isMisspelt)
  if (misspelt) throw new Fault(misspelt.at, `expected a move as B or W, got ${describe(misspelt.name)}`)
}

/** The property of a name that a game has once. Some editors repeat it, which is harmless if it says the same. */
function single(properties: Property[], name: string): Property | undefined {
  const [first, ...rest] = properties.filter((property) => property.name === name)
  const value = first && valueOf(first)
  const rival = rest.find((other) => valueOf(other) !== value)
  if (rival) throw new Fault(rival.at, `${name} is given twice`)
  return first
}

function readSize(property: Property): Placed<Size> {
  const [value, { at }] = [valueOf(property), property]
  const [, cols, rows = cols] = /^(\d{1,9})(?:\s*:\s*(\d{1,9}))?$/.exec(value) ?? []
  const size = { rows: Number(rows), cols: Number(cols), at }
  if ([size.rows, size.cols].every((side) => side >= 1 && side <= LETTERS.length)) return size
  throw new Fault(at, `expected a size from 1 to ${LETTERS.length}, got ${describe(value)}`)
}

function readColour(property: Property): Colour {
  const value = valueOf(property)
  if (/^[bw12]$/i.test(value)) return /[b1]/i.test(value) ? BLACK : WHITE
  throw new Fault(property.at, `expected B or W, got ${describe(value)}`)
}
