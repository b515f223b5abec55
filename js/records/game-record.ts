// What a file holds beside its game: who played, the comments and the variations.
import type { Size } from 'gridplay'
import { isSetUp, readPly } from './sgf-points'
import { mainLine, textOf, valueOf } from './sgf-tree'
import { BLACK, type Colour, Fault, other, type Ply, type SgfNode, type Transcript } from './transcript'
import type { GameRecord, RecordInfo, RecordNode } from './types'

export const INFO_PROPERTIES: Record<keyof RecordInfo, string> = {
  black: 'PB',
  white: 'PW',
  blackRank: 'BR',
  whiteRank: 'WR',
  name: 'GN',
  event: 'EV',
  round: 'RO',
  date: 'DT',
  place: 'PC',
  result: 'RE',
  comment: 'GC',
}

export function readInfo(root: SgfNode): RecordInfo {
  const properties = mainLine(root).flatMap((node) => node.properties)
  const fields = Object.entries(INFO_PROPERTIES).map(([field, name]) => {
    const found = properties.find((property) => property.name === name)
    return [field, found && (name === 'GC' ? textOf : valueOf)(found)]
  })
  return Object.fromEntries(fields.filter(([, text]) => text))
}

/** How many nodes of the main line it takes to set up the board. Play starts from the last of them. */
export function countOpening(line: SgfNode[]): number {
  return line.reduce((count, { properties }, index) => (properties.some(isSetUp) ? index + 1 : count), 1)
}

/** What a node after the set-up does, where it is this colour's turn. */
export function stepOf(node: SgfNode, turn: Colour, size: Size): Pick<RecordNode, 'move' | 'pass' | 'unplayable'> {
  try {
    const ply = readPly(node, size)
    const move = ply?.move ?? null
    if (node.properties.some(isSetUp) || (ply && ply.colour !== turn)) return { move, unplayable: true }
    return ply && !move ? { move, pass: true } : { move }
  } catch (error) {
    if (error instanceof Fault) return { move: null, unplayable: true }
    throw error
  }
}

function toRoot(tree: SgfNode, size: Size, first: Colour): RecordNode {
  const line = mainLine(tree)
  const opening = new Set(line.slice(0, countOpening(line)))
  const roots: RecordNode[] = []
  const queue = [{ node: tree, siblings: roots, turn: first, skipsSetUp: false }]
  for (const { node, siblings, turn, skipsSetUp } of queue) {
    const step = opening.has(node) ? { move: null } : stepOf(node, turn, size)
    if (skipsSetUp && !opening.has(node)) Object.assign(step, { unplayable: true })
    const comment = node.properties.flatMap((found) => (found.name === 'C' ? textOf(found) : [])).join('\n') || null
    const children: RecordNode[] = []
    siblings.push(Object.freeze({ ...step, comment, children }))
    const next = {
      siblings: children,
      turn: step.move || step.pass ? other(turn) : turn,
      skipsSetUp: opening.has(node.children[0]!),
    }
    for (const child of node.children) queue.push({ ...next, node: child })
  }
  return roots[0]!
}

export function toRecord({ tree, psq, size, plies, turn = BLACK }: Transcript): GameRecord {
  if (tree) return Object.freeze({ info: readInfo(tree), root: toRoot(tree, size, turn) })
  const above = (children: RecordNode[], ply?: Ply) => [
    Object.freeze({ move: ply?.move ? { ...ply.move } : null, comment: null, children }),
  ]
  return Object.freeze({ info: { ...psq?.info }, root: above(plies.reduceRight(above, []))[0]! })
}
