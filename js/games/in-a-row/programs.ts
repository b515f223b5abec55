// The wasm of an in-a-row game: its rules come with the page, and its search at first use.
import packed from '#wasm/in-a-row'
import { unpack } from '../../runtime/lzma'
import { Program } from '../../runtime/program'
import { download } from '../../runtime/search/download'
import type { Job } from '../../runtime/jobs/lane'
import type { InARowSettings } from './types'

export const rules = new Program(packed)

/** The search comes with SIMD and without, after the length of the first. */
function twinThatRuns(both: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  const end = 4 + new DataView(both.buffer).getUint32(0, true)
  return WebAssembly.validate(both.subarray(4, end)) ? both.subarray(4, end) : both.subarray(end)
}

export async function compileSearch(): Promise<WebAssembly.Module> {
  return (await download('search', (fetched) => new Program(fetched, twinThatRuns))).compile()
}

export function fetchWeights(): Promise<Uint8Array> {
  return download('search-gomoku', (fetched) => unpack(atob(fetched)))
}

/**
 * What a job needs on wasm. One that judges as level 5 does asks the network, on the boards that it has learnt. Those
 * must be known before the search's code has come; a test holds them to the addon's, where `Network::fits` decides.
 */
export function codeFor({ winLength, gravity }: InARowSettings, judges: boolean): Pick<Job, 'compile' | 'weights'> {
  return { compile: compileSearch, weights: judges && winLength === 5 && !gravity ? fetchWeights : undefined }
}
