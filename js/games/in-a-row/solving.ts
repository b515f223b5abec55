// Runs proofs, and turns the engine's answers into what users get.
import { record } from '../../core/arguments'
import { toMove } from '../../core/cells'
import { fromValue } from '../../runtime/binding'
import { signal, timeMs } from '../../runtime/jobs/arguments'
import type { AnyInARow } from './rules'
import { positionOf, search } from './search'
import type { Solution } from './types'

/** A solution as the engine gives it. */
export interface Proof extends Omit<Solution, 'move'> {
  cell: number | null
}

const solverOptions = record({ timeMs, signal })

/** Checks a solver's options, and runs it on a game. */
export async function prove<Answer>(task: 'solve' | 'analyze', game: AnyInARow, options: unknown): Promise<Answer> {
  const job = { task, ...positionOf(game) }
  return fromValue(await search(job, solverOptions('options', options)))
}

export function toSolution({ outcome, plies, cell }: Proof, cols: number): Solution {
  return { outcome, plies, move: cell === null ? null : toMove(cell, cols) }
}
