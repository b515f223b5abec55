import { fetchPart } from '#search'
import { GameError } from '../../core/error'
import type { Part } from './part'

/** How long a caller waits for a download. */
const PATIENCE_MS = 8000

interface Download {
  tries: number
  /** The part, or the latest try at it until that fails. */
  result?: Promise<unknown>
  /** Answers those who wait for the latest try. */
  resolve?(opened: unknown): void
}

const downloads: Partial<Record<Part, Download>> = {}

/**
 * Fetches and opens a part once. After a failure or a stall, the next call tries again. A try that was given up goes on,
 * and serves if it ends first: on a slow link none might end in time.
 */
export function download<Fetched, Opened>(part: Part, open: (fetched: Fetched) => Opened): Promise<Opened> {
  const state = (downloads[part] ??= { tries: 0 })
  return (state.result ??= new Promise((resolve, reject) => {
    state.resolve = resolve
    const fail = ({ message }: { message: string }): void => {
      if (state.resolve === resolve) state.result = state.resolve = undefined
      const what = part === 'network' ? 'weights' : part === 'book' ? part : 'code'
      reject(new GameError('UNAVAILABLE', `the search's ${what} could not be fetched: ${message}`))
    }
    const arrive = (fetched: unknown): void => {
      if (state.result && !state.resolve) return
      const opened = open(fetched as Fetched)
      state.resolve?.(opened)
      state.resolve = undefined
      state.result = Promise.resolve(opened)
    }
    const timer = setTimeout(fail, PATIENCE_MS, { message: `it did not come within ${PATIENCE_MS / 1000} seconds` })
    void fetchPart(part, state.tries++)
      .then(arrive)
      .catch(fail)
      .finally(() => clearTimeout(timer))
  })) as Promise<Opened>
}
