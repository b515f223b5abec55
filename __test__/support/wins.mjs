// Five-in-a-row positions that the player to move is known to win.
import { readJsonLines } from './shared-data.mjs'

export const WIN_FILES = ['gomoku/wins-renju.jsonl', 'gomoku/wins-in-play.jsonl']

/** Games of a build's `InARow`: renju puzzles won by `fours` alone, `composed` ones, and positions `inPlay`. */
export function knownWins(InARow) {
  const [puzzles, games] = WIN_FILES.map(readJsonLines)
  const ofKind = (wanted) =>
    puzzles
      .filter(({ kind }) => kind === wanted)
      .map(({ board, turn }) => InARow.fromBoard('renju', board.join('\n'), { turn }))
  const inPlay = games.map(({ rule, moves }) => InARow.fromMoves(rule === 'renju' ? rule : 'gomoku', moves))
  return { fours: ofKind('fours'), composed: ofKind('composed'), inPlay }
}

/** The outcome that `evaluate` proves, which is stopped as soon as it has one. */
export async function evaluatedOutcome(game, options) {
  const proven = new AbortController()
  const onProgress = ({ outcome }) => outcome === 'unknown' || proven.abort(outcome)
  try {
    return (await game.evaluate({ ...options, onProgress, signal: proven.signal })).outcome
  } catch (reason) {
    if (!proven.signal.aborted) throw reason
    return reason
  }
}
