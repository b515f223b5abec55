/** Work for Rust to do off the calling thread. `src/jobs/mod.rs` has the tasks. */
export interface Job {
  task: string
  /** The game, as a save. */
  saved: string
  seed?: string
  /** The task's other arguments. */
  numbers?: number[]
  /** Gives the wasm module that has the task. */
  compile(): Promise<WebAssembly.Module>
  /** Gives the weights that the task needs on wasm. The addon has them built in. */
  weights?: () => Promise<Uint8Array>
}

/** How a lane runs one job. */
export interface Run {
  /** What is left of the job's time limit, if it has one. It is read late, since a worker takes a while to start. */
  timeLeft(): number | undefined
  report(progress: string): void
}

/** Somewhere to run one job at a time. */
export interface Lane {
  /** Gives the job's answer, or rejects with the engine's error. */
  answer(job: Job, run: Run): Promise<string>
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

/** The weights are empty where the job needs none. */
export type WasmJob = [weights: Uint8Array, ...JobArguments]

/** What a wasm module with jobs exports. The declarations come from the addon, which lacks it. */
export interface JobBinding {
  answer(...job: WasmJob): string
}
