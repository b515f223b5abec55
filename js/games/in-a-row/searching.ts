// Runs a search, with the wasm and the data that it needs. A page fetches this file at its first search, and then those.
import { fetchPart, hasLeanApart } from '#search'
import { randomSeed } from '../../core/seed'
import type { Value } from '../../runtime/binding'
import { type Code, fetchCode, type Job } from '../../runtime/jobs/lane'
import { ask, type JobOptions } from '../../runtime/jobs/queue'
import { unpack } from '../../runtime/lzma'
import { fileLoader, loadFromFiles, Program } from '../../runtime/program'
import { download } from '../../runtime/search/download'
import type { Data, Module, Part } from '../../runtime/search/part'

/** As the engine tells them for a game: the smallest module, the data that its best searches read, and a cell that makes a line. */
export type SearchNeeds = [module: Module, data: Data | null, line?: number | null]

export { loadFromFiles }

export interface Search extends Omit<Job, keyof Code> {
  needs: SearchNeeds
  /** Whether it reads the data, as all but the lower levels do. */
  reads?: boolean
}

const fetched = <Opened>(part: Part, open: (packed: string) => Opened): Promise<Opened> =>
  download(part, (retry) => fetchPart(part, retry), open)

/** A module with one SIMD type in it. */
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123]
let hasSimd: boolean | undefined

/** The lean module, `search`, has SIMD and no bitboard solver. The whole one stands in for it anywhere. */
function program(module: Module, withNetwork: boolean): Promise<Program> {
  const hasLean = () =>
    (hasLeanApart || withNetwork) &&
    !fileLoader() &&
    (hasSimd ??= globalThis.WebAssembly?.validate(new Uint8Array(SIMD_PROBE)))
  const part = module !== 'search' || hasLean() ? module : 'search-whole'
  return fetched(part, (packed) => new Program(part, packed))
}

/** The code for a job, with the data if the job `reads` it. */
function codeFor([module, data]: SearchNeeds, reads: boolean): Code {
  const part = reads ? data : null
  return {
    program: () => program(module, part === 'network'),
    data: part ? () => fetched(part, unpack) : undefined,
  }
}

export function run({ needs, reads = true, seed = randomSeed(), ...job }: Search, options: JobOptions): Promise<Value> {
  return ask({ ...job, seed, ...codeFor(needs, reads) }, options)
}

/** On a slow or busy machine, the fixed work of a move would keep a player waiting many times as long. */
const LONGEST_MOVE_MS = 2000

export function chooseMove(
  position: Pick<Search, 'saved' | 'needs' | 'reads'>,
  level: number,
  { seed, ...limits }: JobOptions & { seed?: string },
): Promise<Value> {
  const numbers = seed === undefined && limits.timeMs === undefined ? [level, LONGEST_MOVE_MS] : [level]
  return run({ task: 'bestMove', ...position, seed, numbers }, limits)
}

/** Fetches and compiles what the standard games need but the network, or that too, or what the variants need. */
export function prefetch(search: true | 'gomoku' | 'variants'): Promise<unknown> {
  if (search === 'variants') return fetchCode(codeFor(['search-generic', null], false))
  const lean = codeFor(['search', 'network'], search === 'gomoku')
  return Promise.all([fetchCode(codeFor(['search-whole', 'book'], true)), fetchCode(lean)])
}
