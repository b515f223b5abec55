// Starting and checking recordings, for any game.
import { GameError } from './error'
import { type Game, stored } from './game'
import type { Handle } from './held-game'
import type { Grid, Size, Verification } from './types'

/** Room for the most attempts on the largest board, indented too. */
export const recordingText = stored('recording', 16 * 2 ** 20)

/** The call that puts a new game into a handle. `fill` gets the options as JSON, less the one that is no rule. */
export function newGame<H extends Handle>(
  { record, ...rules }: { record?: boolean },
  fill: (handle: H, rules: string) => void,
): (handle: H) => void {
  return (handle) => {
    fill(handle, JSON.stringify(rules))
    if (record) handle.record()
  }
}

/**
 * Plays a recording on a `given` game's board, or else on one that is `made` for it. The answer has the last state's
 * `status`, and its fields that are `told`.
 */
export function verify<State extends Grid & { status: string }, Told extends keyof State = never>(
  recording: unknown,
  given: Game<State, Size> | false,
  made: () => Game<State, Size>,
  told: Told[] = [],
): Verification<State['status'], Pick<State, Told>> {
  const expected = given || made()
  try {
    const text = recordingText('recording', recording)
    const [figures, last] = JSON.parse(expected.use().source.call((handle) => handle.verify(text)))
    return { ok: true, ...Object.fromEntries(['status', ...told].map((field) => [field, last[field]])), ...figures }
  } catch (error) {
    // A recording comes from outside, so whatever is wrong with it is an answer.
    if (error instanceof GameError && error.code !== 'DISPOSED') return { ok: false, reason: error.message }
    throw error
  } finally {
    if (!given) expected.dispose()
  }
}
