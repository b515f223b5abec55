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
  /** A chord is played on an open number, and opens the cells around it. */
  readonly action: 'reveal' | 'chord'
  /** A guess is needless if some cell was proven safe, and forced if none was. */
  readonly verdict: 'certain' | 'forced-guess' | 'needless-guess'
  /** The chance that the move would open a mine; for a chord, in any of its cells. */
  readonly mineProbability: number
  /** The move itself if it was certain, the nearest safe cell if it was needless, and else the solver's guess. */
  readonly best: Move
  /** The chance of a mine at `best`. A forced guess was a poor one if this is well below `mineProbability`. */
  readonly bestProbability: number
  /** `false` past the bound on work, where the chance is an estimate and a proof may have been missed. */
  readonly exact: boolean
  /** The mine that the move opened; of several, the first in reading order. */
  readonly exploded: Move | null
  /** The flags that a chord relied on, and that had no mine under them. */
  readonly wrongFlags: readonly Move[]
}

/** How to follow or end a review. */
export interface MinesweeperReviewOptions {
  /** Stops the review, which then rejects with the signal's reason. */
  signal?: AbortSignal
  /** Hears how many moves are judged, at most a hundred times. */
  onProgress?: (progress: Progress) => void
}

type Gamble = [
  index: number,
  risk: number,
  best: number,
  bestRisk: number,
  isNeedless: boolean,
  exact: boolean,
  exploded: number | null,
  wrongFlags: number[],
]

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
  const [played, gambles] = fromValue<[number[], Gamble[]]>(answer)
  const moves = played.map((code): MinesweeperReviewedMove => {
    const best = toMove(code >> 1, cols)
    return {
      row: best.row,
      col: best.col,
      action: code & 1 ? 'chord' : 'reveal',
      verdict: 'certain',
      mineProbability: 0,
      best,
      bestProbability: 0,
      exact: true,
      exploded: null,
      wrongFlags: [],
    }
  })
  for (const [index, mineProbability, best, bestProbability, isNeedless, exact, exploded, wrongFlags] of gambles) {
    moves[index] = {
      ...(moves[index] as MinesweeperReviewedMove),
      verdict: isNeedless ? 'needless-guess' : 'forced-guess',
      mineProbability,
      best: toMove(best, cols),
      bestProbability,
      exact,
      exploded: exploded === null ? null : toMove(exploded, cols),
      wrongFlags: wrongFlags.map((cell) => toMove(cell, cols)),
    }
  }
  return moves
}
