import { searching } from '#searching'
import type { Value } from '../../runtime/binding'
import type { JobOptions } from '../../runtime/jobs/queue'
import type { Search } from './searching'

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
