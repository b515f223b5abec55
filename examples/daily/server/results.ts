import { Minesweeper, type Recording } from 'gridplay'
import { createHash } from 'node:crypto'
import type { Day, Result } from './days'

const LISTED = 10
const MAX_NAME_LENGTH = 24

/** A request that is turned down, with the reason to show. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message)
  }
}

/** Believes nothing but the moves and their times: the engine plays them on the day's own board. */
export function judge(day: Day, entry: { name?: unknown; recording?: unknown }): Result {
  const name = typeof entry.name === 'string' ? entry.name.trim() : ''
  if (!name || name.length > MAX_NAME_LENGTH) throw new Refusal(422, `A name has 1 to ${MAX_NAME_LENGTH} characters.`)

  const recording = entry.recording as Recording
  // `verify` takes text too, which would be stored and served as it came.
  if (!Array.isArray(recording?.attempts)) throw new Refusal(422, "That is no game on this day's board.")
  const verdict = Minesweeper.verify(recording, day.options)
  if (!verdict.ok) throw new Refusal(422, `That is no game on this day's board: ${verdict.reason}`)
  if (verdict.status !== 'won') throw new Refusal(422, 'Only a won game counts.')
  if (verdict.undos > 0 || verdict.assisted) throw new Refusal(422, 'A game with an undo or autoplay does not count.')

  const id = createHash('sha256').update(JSON.stringify(recording.attempts)).digest('hex').slice(0, 16)
  return { id, name, timeMs: verdict.timeMs, clicks: verdict.clicks, recording }
}

/** The day with this result in its place. One that is sent twice is listed once. */
export function withResult(day: Day, result: Result): Day {
  if (day.results.some(({ id }) => id === result.id)) return day
  return { ...day, results: [...day.results, result].sort((a, b) => a.timeMs - b.timeMs).slice(0, LISTED) }
}
