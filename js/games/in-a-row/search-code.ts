// What a search needs on wasm, which a page fetches at first use.
import { onWasm } from '#backend'
import { hasLeanApart } from '#search'
import type { Code } from '../../runtime/jobs/lane'
import type { ask as askQueue } from '../../runtime/jobs/queue'
import { unpack } from '../../runtime/lzma'
import { loadsFromFiles, Program } from '../../runtime/program'
import { download } from '../../runtime/search/download'

/** As the engine tells them for a game's rules: whether the whole module, and the data that its best searches read. */
export type SearchNeeds = [needsWhole: boolean, data: 'book' | 'network' | null]

/** A module with one SIMD type in it. */
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123]

/** The lean module has SIMD and no bitboard solver. The whole one runs anywhere. */
function program(prefersLean: boolean): Promise<Program> {
  const isLean = prefersLean && !loadsFromFiles() && globalThis.WebAssembly?.validate(new Uint8Array(SIMD_PROBE))
  const part = isLean ? 'search' : 'search-whole'
  return download(part, (fetched: string) => new Program(part, fetched))
}

/** The code for a job, with the data if the job `reads` it. */
export function codeFor([needsWhole, data]: SearchNeeds, reads: boolean): Code {
  const part = reads ? data : null
  return {
    program: () => program(!needsWhole && (hasLeanApart || part === 'network')),
    data: part ? () => download(part, unpack) : undefined,
  }
}

export const fetchQueue = (): Promise<typeof askQueue> => download('queue', (fetched: typeof askQueue) => fetched)

/** Runs a search off the calling thread, once all that it needs has come. */
export const ask: typeof askQueue = (job, options) =>
  new Promise((resolve, reject) => {
    const { signal } = options
    const abort = (): void => reject(signal?.reason)
    if (signal?.aborted) return abort()
    signal?.addEventListener('abort', abort)
    void Promise.all([fetchQueue(), onWasm(() => Promise.all([job.program(), job.data?.()]))])
      .then(([run]) => run(job, options))
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener('abort', abort))
  })
