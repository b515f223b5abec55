import { type Check, invalid, oneOf, record, seed } from '../checks/arguments'
import { toMove } from '../game/game'
import type { Question } from '../jobs/lane'
import { ask } from '../jobs/queue'
import { randomSeed } from '../game/seed'
import type { Solution } from './types'

/** A solution as the engine gives it. */
export interface Proof extends Omit<Solution, 'move'> {
  cell: number | null
}

const timeMs: Check<number> = (name, value) => {
  if (typeof value === 'number' && value >= 0) return value
  throw invalid(name, 'a number from 0 to Infinity', value)
}

const signal: Check<AbortSignal> = (name, value) => {
  const given = value as Partial<AbortSignal> | null
  if (typeof given?.aborted === 'boolean' && typeof given.addEventListener === 'function') return value as AbortSignal
  throw invalid(name, 'an AbortSignal', value)
}

const solverOptions = record({ timeMs, signal })
export const opponentOptions = record({ level: oneOf(1, 2, 3, 4, 5), timeMs, seed, signal })

/** Checks a search's options, and runs it on a saved game. */
export async function search<Answer>(task: Question['task'], saved: string, options: unknown): Promise<Answer> {
  const check = task === 'bestMove' ? opponentOptions : solverOptions
  const checked: ReturnType<typeof opponentOptions> = check('options', options)
  const { level = 5, seed = randomSeed(), timeMs, signal } = checked
  const question = { task, saved, level, seed, timed: timeMs !== undefined }
  return JSON.parse(await ask(question, timeMs ?? Infinity, signal)) as Answer
}

export function toSolution({ outcome, plies, cell }: Proof, cols: number): Solution {
  return { outcome, plies, move: cell === null ? null : toMove(cell, cols) }
}
