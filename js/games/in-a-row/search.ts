import { searching } from '#searching'
import type { Value } from '../../runtime/binding'
import type { JobOptions } from '../../runtime/jobs/queue'
import type { Search } from './searching'

/** Runs a search off the calling thread. An abort ends the wait for its code too. */
export function search(job: Search, options: JobOptions): Promise<Value> {
  return new Promise((resolve, reject) => {
    const { signal } = options
    const abort = (): void => reject(signal?.reason)
    if (signal?.aborted) return abort()
    signal?.addEventListener('abort', abort)
    void searching()
      .then(({ run }) => run(job, options))
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener('abort', abort))
  })
}
