// Pascal Pons's Connect Four benchmark sets: a line is the columns played, and the mover's score.
import { readLines } from './shared-data.mjs'

export const setFile = (set) => `connect-four/Test_${set}`

/** A score on Pons's scale, after `played` moves, as `solve` reports it. */
export function verdictOf(score, played) {
  if (score > 0) return { outcome: 'win', plies: 2 * (22 - score - Math.floor(played / 2)) - 1 }
  if (score < 0) return { outcome: 'loss', plies: 2 * (22 + score - Math.ceil(played / 2)) }
  return { outcome: 'draw', plies: null }
}

export function readPositions(set) {
  return readLines(setFile(set)).map((line) => {
    const [moves, score] = line.split(' ')
    return { moves, ...verdictOf(Number(score), moves.length) }
  })
}
