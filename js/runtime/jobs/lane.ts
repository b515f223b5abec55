import type { Value } from '../binding'
import type { Program } from '../program'

/** Work for Rust to do off the calling thread. `src/jobs/mod.rs` has the tasks. */
export interface Job {
  task: string
  /** The game, as a save. */
  saved: string
  seed?: string
  /** The task's other arguments. */
  numbers?: number[]
  /** Gives the wasm module that has the task. */
  program(): Program | Promise<Program>
  /** Gives the book or the network that the task reads on wasm. The addon has them built in. */
  data?: () => Promise<Uint8Array>
}

/** How a lane runs one job. */
export interface Run {
  /** What is left of the job's time limit, if it has one. It is read late, since a worker takes a while to start. */
  timeLeft(): number | undefined
  report(progress: Value): void
}

/** Somewhere to run one job at a time. */
export interface Lane {
  /** Gives the job's answer, or rejects with the engine's error. */
  answer(job: Job, run: Run): Promise<Value>
  /** Ends the running job, whose promise then settles either way. */
  stop(): void
  /** Gives back the memory of an idle lane. It can still be used. */
  rest(): void
}

/** A job as Rust takes it, in the addon and on wasm. */
export type JobArguments = [task: string, saved: string, seed: string, numbers: Float64Array, timeMs?: number]

export function argumentsOf({ task, saved, seed = '', numbers = [] }: Job, timeMs: number | undefined): JobArguments {
  return [task, saved, seed, new Float64Array(numbers), timeMs]
}

/** What a job needs on wasm. */
export type Code = Pick<Job, 'program' | 'data'>

/** Fetches and compiles it. There is no module where that is loaded from a file. */
export async function fetchCode(code: Code): Promise<[Program, WebAssembly.Module | undefined, Uint8Array]> {
  const coming = [code.program(), code.data?.() ?? new Uint8Array()] as const
  // Until both have ended, the next try would join the one that is about to fail.
  await Promise.allSettled(coming)
  const [program, data] = await Promise.all(coming)
  return [program, await program.compile(), data]
}

/** The data is empty where the job needs none. */
export type WasmJob = [data: Uint8Array, ...JobArguments]

/** What a wasm module with jobs exports. The declarations come from the addon, which lacks it. */
export interface JobBinding {
  answer(...job: WasmJob): Value
}
