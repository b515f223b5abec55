import { oneOf, record, seed } from '../checks/arguments'
import { toMove } from '../game/game'
import { signal, timeMs } from '../jobs/arguments'
import { ask } from '../jobs/queue'
import { randomSeed } from '../game/seed'
import { codeFor } from './programs'
import type { InARowSettings, Solution } from './types'

/** A solution as the engine gives it. */
export interface Proof extends Omit<Solution, 'move'> {
  cell: number | null
}

const solverOptions = record({ timeMs, signal })
export const opponentOptions = record({ level: oneOf(1, 2, 3, 4, 5), timeMs, seed, signal })

/** Checks a search's options, and runs it on a saved game. */
export async function search<Answer>(
  task: 'bestMove' | 'solve' | 'analyze',
  saved: string,
  settings: InARowSettings,
  options: unknown,
): Promise<Answer> {
  const check = task === 'bestMove' ? opponentOptions : solverOptions
  const checked: ReturnType<typeof opponentOptions> = check('options', options)
  const { level = 5, seed = task === 'bestMove' ? randomSeed() : '' } = checked
  const code = codeFor(settings, task === 'bestMove' && level === 5)
  return JSON.parse(await ask({ task, saved, seed, numbers: [level], ...code }, checked)) as Answer
}

export function toSolution({ outcome, plies, cell }: Proof, cols: number): Solution {
  return { outcome, plies, move: cell === null ? null : toMove(cell, cols) }
}
