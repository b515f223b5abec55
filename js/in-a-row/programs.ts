// The wasm of an in-a-row game: its rules come with the page, and its search at first use.
import { fetchPart } from '#search'
import packed from '#wasm/in-a-row'
import { unpack } from '../backend/lzma'
import { Program } from '../backend/program'
import type { Part } from '../backend/search/part'
import { GameError } from '../checks/error'
import type { Job } from '../jobs/lane'
import type { InARowSettings } from './types'

export const rules = new Program(packed)

const opened: Partial<Record<Part, Promise<unknown>>> = {}

/** Fetches and opens a part once. After a failure, the next call tries again. */
function load<Opened>(part: Part, open: (fetched: string) => Opened): Promise<Opened> {
  return (opened[part] ??= fetchPart(part).then(open, (error: Error) => {
    delete opened[part]
    const what = part === 'search' ? 'code' : 'weights'
    throw new GameError('UNAVAILABLE', `the search's ${what} could not be fetched: ${error.message}`)
  })) as Promise<Opened>
}

/** The search comes with SIMD and without, after the length of the first. */
function twinThatRuns(both: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  const end = 4 + new DataView(both.buffer).getUint32(0, true)
  return WebAssembly.validate(both.subarray(4, end)) ? both.subarray(4, end) : both.subarray(end)
}

export async function compileSearch(): Promise<WebAssembly.Module> {
  return (await load('search', (fetched) => new Program(fetched, twinThatRuns))).compile()
}

export function fetchWeights(): Promise<Uint8Array> {
  // The code comes alongside. Whoever needs it hears of a failure.
  compileSearch().catch(() => {})
  return load('search-gomoku', (fetched) => unpack(atob(fetched)))
}

/**
 * What a job needs on wasm. One that judges as level 5 does asks the network, on the boards that it has learnt. Those
 * must be known before the search's code has come; a test holds them to the addon's, where `Network::fits` decides.
 */
export function codeFor({ winLength, gravity }: InARowSettings, judges: boolean): Pick<Job, 'compile' | 'weights'> {
  return { compile: compileSearch, weights: judges && winLength === 5 && !gravity ? fetchWeights : undefined }
}
