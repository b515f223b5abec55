// Runs evaluations and reviews, and turns the engine's answers into what users get.
import { callback, type Check, invalid, record } from '../../core/arguments'
import { toMove } from '../../core/cells'
import { signal, timeMs } from '../../runtime/jobs/arguments'
import { toProgress } from '../../runtime/jobs/progress'
import { fromValue, type Value } from '../../runtime/binding'
import type { AnyInARow } from './rules'
import { positionOf, search } from './search'
import { type Proof, toSolution } from './solving'
import type { Candidate, Evaluation, InARowReviewedMove } from './types'

/** The engine counts in thousandths of a win, and names cells by flat index. */
const WON = 1000

interface Scored {
  score: number
  solution: Proof
}

interface EngineEvaluation extends Scored {
  depth: number
  candidates: (Scored & { line: number[] })[]
}

interface EngineReview extends Omit<InARowReviewedMove, 'move' | 'best'> {
  cell: number
  best: number
}

const lines: Check<number> = (name, value) => {
  if (value === Infinity || (Number.isInteger(value) && (value as number) >= 1)) return value as number
  throw invalid(name, 'an integer from 1, or Infinity', value)
}

const evaluateOptions = record({ timeMs, lines, signal, onProgress: callback })
const reviewOptions = record({ timeMs, signal, onProgress: callback })

function toEvaluation(answer: Value, cols: number): Evaluation {
  const { score, solution, depth, candidates } = fromValue<EngineEvaluation>(answer)
  const toCandidate = (candidate: EngineEvaluation['candidates'][number]): Candidate => ({
    ...(toSolution(candidate.solution, cols) as Candidate),
    expectedScore: candidate.score / WON,
    line: candidate.line.map((cell) => toMove(cell, cols)),
  })
  const { outcome, plies } = solution
  return { expectedScore: score / WON, outcome, plies, depth, candidates: candidates.map(toCandidate) }
}

export async function evaluate(game: AnyInARow, options: unknown): Promise<Evaluation> {
  const [{ cols }, position] = [game.options, positionOf(game)]
  const { lines = 1, onProgress, ...limits } = evaluateOptions('options', options)
  const job = { task: 'evaluate', ...position, numbers: [lines] }
  const hear = (answer: Value): void => onProgress?.(toEvaluation(answer, cols))
  return toEvaluation(await search(job, { ...limits, onProgress: hear }), cols)
}

export async function review(game: AnyInARow, options: unknown): Promise<InARowReviewedMove[]> {
  const [{ cols }, position] = [game.options, positionOf(game)]
  const { timeMs, signal, onProgress } = reviewOptions('options', options)
  const job = { task: 'reviewInARow', ...position, numbers: timeMs === undefined ? [] : [timeMs] }
  const hear = (answer: Value): void => onProgress?.(toProgress(answer))
  // The whole job has no limit, but a lane that blocks the page shortens even that.
  const marks = fromValue<EngineReview[]>(await search(job, { timeMs: Infinity, signal, onProgress: hear }))
  return marks.map(({ cell, best, before, after, ...mark }) => ({
    move: toMove(cell, cols),
    ...mark,
    best: toMove(best, cols),
    before: before / WON,
    after: after / WON,
  }))
}
