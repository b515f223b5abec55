// Finds a game's moves in a file's tree, and makes them its main line.
import type { Size } from 'gridplay'
import { countOpening, stepOf } from './game-record'
import { isMove, isSetUp, nodeOf } from './sgf-points'
import { mainLine } from './sgf-tree'
import { isSameMove, type Ply, type SgfNode } from './transcript'

/** A node, and the way up from it. */
interface Trail {
  node: SgfNode
  above?: Trail
}

export const holdsNoStep = ({ properties }: SgfNode): boolean =>
  !properties.some((found) => isMove(found) || isSetUp(found))

/** Every way on by a move, in the file's order and through nodes that hold none. Several variations may begin alike. */
function follow(from: Trail[], ply: Ply, size: Size): Trail[] {
  const branchesOf = (above: Trail) => above.node.children.map((node) => ({ node, above })).reverse()
  const found: Trail[] = []
  const pending: Trail[] = [...from].reverse().flatMap(branchesOf)
  for (let trail; (trail = pending.pop());) {
    if (holdsNoStep(trail.node)) {
      for (const branch of branchesOf(trail)) pending.push(branch)
      continue
    }
    const step = stepOf(trail.node, ply.colour, size)
    if (!step.unplayable && isSameMove(step, ply)) found.push(trail)
  }
  return found
}

/** The nodes from the root to the last of these moves: the tree's as far as it has them, and then new ones. */
export function pathOf(root: SgfNode, plies: Ply[], size: Size): SgfNode[] {
  const line = mainLine(root)
  const opening = line.slice(0, countOpening(line))
  let [trails, known]: [Trail[], number] = [[{ node: opening.pop()! }], 0]
  for (const ply of plies) {
    const next = follow(trails, ply, size)
    if (next.length === 0) break
    ;[trails, known] = [next, known + 1]
  }
  let last = trails[0]!
  // Words on a position stay above whatever is played from it.
  while (last.node.children.length === 1 && holdsNoStep(last.node.children[0]!)) {
    last = { node: last.node.children[0]!, above: last }
  }
  const played: SgfNode[] = []
  for (let trail: Trail | undefined = last; trail; trail = trail.above) played.push(trail.node)
  return [...opening, ...played.reverse(), ...plies.slice(known).map(nodeOf)]
}

/** The main line of a copy of the tree that takes this path, and after it the first way at each fork. */
export function promoted(path: SgfNode[]): SgfNode[] {
  const line = [...path.slice(0, -1), ...mainLine(path[path.length - 1]!)]
  const copies = line.map((node) => ({ ...node }))
  for (const [depth, copy] of copies.slice(0, -1).entries()) {
    copy.children = [copies[depth + 1]!, ...copy.children.filter((child) => child !== line[depth + 1])]
  }
  return copies
}
