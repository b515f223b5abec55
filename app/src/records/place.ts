// A place in a file's tree of variations.
import type { InARow, Step } from 'gridplay'
import type { GameRecord, RecordNode } from 'gridplay/records'

export interface Place {
  /** Which child is taken after each node, and past its end the first. It outlasts a step back. */
  turns: number[]
  /** How many nodes below the root. */
  depth: number
}

export const stepsOf = (game: InARow): Step[] => game.history().filter(({ undone }) => !undone)

/** The nodes from the root to the end of the variation that these turns lead into. */
export function lineOf(root: RecordNode, turns: number[]): RecordNode[] {
  const line = [root]
  for (let node; (node = line.at(-1)?.children[turns[line.length - 1] ?? 0]);) line.push(node)
  return line
}

/** Where the file has these steps, or `null` if they leave it. */
export function placeOf(root: RecordNode, steps: Step[]): Place | null {
  const moves = steps.filter(({ kind }) => kind === 'play' || kind === 'pass')
  const turns: number[] = []
  const pending = [{ node: root, depth: 0, turn: 0, played: 0 }]
  for (let next; (next = pending.pop());) {
    const { node, depth, turn } = next
    const [isStep, wanted] = [!!(node.move ?? node.pass), moves[next.played]]
    if (node.unplayable || (isStep && (node.move?.row !== wanted?.row || node.move?.col !== wanted?.col))) continue
    if (depth > 0) turns[depth - 1] = turn
    const played = next.played + Number(isStep)
    if (played === moves.length) return { turns: turns.slice(0, depth), depth }
    for (const [at, child] of [...node.children.entries()].reverse()) {
      pending.push({ node: child, depth: depth + 1, turn: at, played })
    }
  }
  return null
}

/** What a file says of a position. That may take several nodes, as a set-up does that has its own. */
export function commentAt(root: RecordNode, { turns, depth }: Place): string {
  const line = lineOf(root, turns).slice(depth)
  const end = line.findIndex(
    (node, at) => at > 0 && (node.move ?? node.pass ?? node.unplayable ?? line[at - 1]!.children[1]),
  )
  return line
    .slice(0, end < 0 ? undefined : end)
    .flatMap(({ comment }) => comment ?? [])
    .join('\n')
}

/** Whether there is more to a file than its moves show. */
export const isAnnotated = ({ info, root }: GameRecord): boolean =>
  !!info.comment || lineOf(root, []).some(({ comment, children }) => comment || children.length > 1)
