// Checks recordings, for any game.
import { GameError } from './error'
import { isLive } from '../stores/live'
import { type Game, stored } from './game'
import type { RecordingHandle } from './held-game'
import { fromValue } from '../runtime/binding'
import type { Grid, Size, Verification } from './types'

/** Room for the most attempts on the largest board, indented too. */
export const recordingText = stored('recording', 16 * 2 ** 20)

/**
 * Plays a recording on the board of the game that is `given`, or else on one that is `made` for it. The answer has the last state's
 * `status`, and its fields that are `told`.
 */
export function verify<State extends Grid & { status: string }, Told extends keyof State = never>(
  recording: unknown,
  given: unknown,
  fullClass: { load(saved: string): Game<State, Size> } & Function,
  made: () => Game<State, Size>,
  told: Told[] = [],
): Verification<State['status'], Pick<State, Told>> {
  // A game of `gridplay/rules` cannot play a recording, but its save has the board.
  const expected =
    given instanceof fullClass
      ? (given as Game<State, Size>)
      : isLive(given) && given.gameName === fullClass.prototype.gameName
        ? fullClass.load(given.save())
        : made()
  try {
    const text = recordingText('recording', recording)
    const [figures, last] = fromValue<[object, Record<PropertyKey, unknown>]>(
      expected.use().source.call((handle) => (handle as RecordingHandle).verify(text)),
    )
    return {
      ok: true,
      ...Object.fromEntries(['status', ...told].map((field) => [field, last[field]])),
      ...figures,
    } as never
  } catch (error) {
    // A recording comes from outside, so whatever is wrong with it is an answer.
    if (error instanceof GameError && error.code !== 'DISPOSED') return { ok: false, reason: error.message }
    throw error
  } finally {
    if (expected !== given) expected.dispose()
  }
}
