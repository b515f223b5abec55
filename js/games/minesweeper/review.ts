// The review of a game, which is a job for another thread.
import { callback, record } from '../../core/arguments'
import { toMove } from '../../core/cells'
import type { Move, Progress } from '../../core/types'
import { signal } from '../../runtime/jobs/arguments'
import { toProgress } from '../../runtime/jobs/progress'
import { ask } from '../../runtime/jobs/queue'
import { fromValue, type Value } from '../../runtime/binding'
import type { Program } from '../../runtime/program'

/** A reveal or a chord, judged from what the player saw before it. */
export interface MinesweeperReviewedMove extends Move {
  /** A guess is needless if some cell was proven safe, and forced if none was. */
  readonly verdict: 'certain' | 'forced-guess' | 'needless-guess'
  /** The chance that the move would open a mine; for a chord, in any of its cells. */
  readonly mineProbability: number
  /** The move itself if it was certain, the nearest safe cell if it was needless, and else the solver's guess. */
  readonly best: Move
  /** `false` past the bound on work, where the chance is an estimate and a proof may have been missed. */
  readonly exact: boolean
}

/** How to follow or end a review. */
export interface MinesweeperReviewOptions {
  /** Stops the review, which then rejects with the signal's reason. */
  signal?: AbortSignal
  /** Hears how many moves are judged, at most a hundred times. */
  onProgress?: (progress: Progress) => void
}

type Gamble = [index: number, risk: number, best: number, isNeedless: boolean, exact: boolean]

export async function review(
  program: Program,
  saved: string,
  cols: number,
  options: unknown,
): Promise<MinesweeperReviewedMove[]> {
  const given = record({ signal, onProgress: callback })('options', options)
  const onProgress = (answer: Value): void => given.onProgress?.(toProgress(answer))
  const job = { task: 'reviewMinesweeper', saved, program: () => program }
  return toReview(await ask(job, { signal: given.signal, onProgress }), cols)
}

/** Reads what `src/minesweeper/answers.rs` writes. */
function toReview(answer: Value, cols: number): MinesweeperReviewedMove[] {
  const [cells, gambles] = fromValue<[number[], Gamble[]]>(answer)
  const moves = cells.map((cell): MinesweeperReviewedMove => {
    const best = toMove(cell, cols)
    return { row: best.row, col: best.col, verdict: 'certain', mineProbability: 0, best, exact: true }
  })
  for (const [index, risk, best, isNeedless, exact] of gambles) {
    const { row, col } = moves[index] as Move
    const verdict = isNeedless ? 'needless-guess' : 'forced-guess'
    moves[index] = { row, col, verdict, mineProbability: risk, best: toMove(best, cols), exact }
  }
  return moves
}
