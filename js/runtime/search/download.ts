import { GameError } from '../../core/error'

/** How long a caller waits for a download. */
const PATIENCE_MS = 8000

interface Download {
  tries: number
  /** The part, or the latest try at it until that fails. */
  result?: Promise<unknown>
  /** Answers those who wait for the latest try. */
  resolve?(opened: unknown): void
}

const downloads: Record<string, Download> = {}

/**
 * Fetches and opens a part once. After a failure or a stall, the next call tries again. A try that was given up goes on,
 * and serves if it ends first: on a slow link none might end in time.
 */
export function download<Fetched, Opened>(
  part: string,
  fetch: (retry: number) => Promise<Fetched>,
  open: (fetched: Fetched) => Opened,
): Promise<Opened> {
  const state = (downloads[part] ??= { tries: 0 })
  return (state.result ??= new Promise((resolve, reject) => {
    state.resolve = resolve
    const fail = ({ message }: { message: string }): void => {
      if (state.resolve === resolve) state.result = state.resolve = undefined
      reject(new GameError('UNAVAILABLE', `the search could not be fetched (${part}): ${message}`))
    }
    const arrive = (fetched: Fetched): void => {
      if (state.result && !state.resolve) return
      const opened = open(fetched)
      state.resolve?.(opened)
      state.resolve = undefined
      state.result = Promise.resolve(opened)
    }
    const timer = setTimeout(fail, PATIENCE_MS, { message: `it took over ${PATIENCE_MS / 1000} seconds` })
    void fetch(state.tries++)
      .then(arrive)
      .catch(fail)
      .finally(() => clearTimeout(timer))
  })) as Promise<Opened>
}
