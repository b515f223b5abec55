import { oneOf, record, seed } from '../../core/arguments'
import { toMove } from '../../core/game'
import { signal, timeMs } from '../../runtime/jobs/arguments'
import { ask } from '../../runtime/jobs/queue'
import { randomSeed } from '../../core/seed'
import { codeFor, compileSearch } from './programs'
import type { InARowSettings, Solution } from './types'

/** A solution as the engine gives it. */
export interface Proof extends Omit<Solution, 'move'> {
  cell: number | null
}

const solverOptions = record({ timeMs, signal })
export const opponentOptions = record({ level: oneOf(1, 2, 3, 4, 5), timeMs, seed, signal })

/** On a slow or busy machine, the fixed work of a move would keep a player waiting many times as long. */
const LONGEST_MOVE_MS = 2000

/** Checks the options of `bestMove`, and runs it on a saved game. */
export async function bestCell(
  saved: string,
  settings: InARowSettings,
  options: unknown,
  winningCell: () => number | null,
): Promise<number | null> {
  const { level = 5, seed, ...limits } = opponentOptions('options', options)
  const code = codeFor(settings, level === 5)
  // A win in one is not worth the wait for weights.
  const win = code.weights && !limits.signal?.aborted ? winningCell() : null
  if (win !== null) return win
  const numbers = seed === undefined && limits.timeMs === undefined ? [level, LONGEST_MOVE_MS] : [level]
  return JSON.parse(await ask({ task: 'bestMove', saved, seed: seed ?? randomSeed(), numbers, ...code }, limits))
}

/** Checks a solver's options, and runs it on a saved game. */
export async function prove<Answer>(task: 'solve' | 'analyze', saved: string, options: unknown): Promise<Answer> {
  return JSON.parse(await ask({ task, saved, compile: compileSearch }, solverOptions('options', options))) as Answer
}

export function toSolution({ outcome, plies, cell }: Proof, cols: number): Solution {
  return { outcome, plies, move: cell === null ? null : toMove(cell, cols) }
}
