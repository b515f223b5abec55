import { searching } from '#searching'
import { fromValue, type Value } from '../../runtime/binding'
import type { JobOptions } from '../../runtime/jobs/queue'
import type { AnyInARow } from './rules'
import type { Search } from './searching'

/** What a search takes of a game: its save, and what has to be fetched for its rules. */
export const positionOf = (game: AnyInARow): Pick<Search, 'saved' | 'needs'> => ({
  saved: game.save(),
  needs: fromValue(game.read().call((handle) => handle.searchNeeds())),
})

/** Rejects as soon as the signal aborts, also while the search's code is still on its way. */
export function unlessAborted<T>(signal: AbortSignal | undefined, start: () => Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal?.reason)
    if (signal?.aborted) return abort()
    signal?.addEventListener('abort', abort)
    void start()
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener('abort', abort))
  })
}

/** Runs a search off the calling thread. */
export function search(job: Search, options: JobOptions): Promise<Value> {
  return unlessAborted(options.signal, async () => (await searching()).run(job, options))
}
