import type { Value } from '../binding'
import { argumentsOf, fetchCode, type Job, type JobBinding, type Lane, type Run } from './lane'
import { type JobWorker, spawn } from './spawn'
import type { FromWorker, ToWorker } from './worker'

/** Without a worker a job blocks the page and cannot be aborted, so even `timeMs: Infinity` must end. */
const LONGEST_BLOCK_MS = 5000

let workersFail = false

/** Runs jobs in a worker on wasm, or on the calling thread where no worker can start. */
export class WorkerLane implements Lane {
  private worker: JobWorker | undefined
  /** The module that the worker has. */
  private module: WebAssembly.Module | undefined
  private run: Run | undefined
  private resolve: ((answer: Value) => void) | undefined
  private reject: ((error: unknown) => void) | undefined

  async answer(job: Job, run: Run): Promise<Value> {
    this.run = run
    const [program, module, data] = await this.unlessStopped(fetchCode(job))
    if (module && this.run && this.module !== module && (this.worker || !workersFail)) await this.start(module)
    if (module && this.worker) return this.exchange(this.worker, [data, ...argumentsOf(job, run.timeLeft())])

    const binding = await this.unlessStopped(program.instantiate<JobBinding>(run.report))
    // Lets the page draw the last move before it is blocked.
    await this.unlessStopped(new Promise((resolve) => setTimeout(resolve, 20)))
    const timeMs = run.timeLeft()
    return binding.answer(data, ...argumentsOf(job, timeMs && Math.min(timeMs, LONGEST_BLOCK_MS)))
  }

  /** With no shared memory, a busy worker hears nothing: it is ended, and the next job starts another. */
  stop(): void {
    this.run = undefined
    this.end(new Error('the job was stopped'))
  }

  rest(): void {
    this.stop()
  }

  private async start(module: WebAssembly.Module): Promise<void> {
    try {
      // A worker that was ended may still have spoken.
      const worker: JobWorker = (this.worker ??= spawn(
        (message) => this.worker === worker && this.hear(message),
        (error) => this.worker === worker && this.end(error),
      ))
      await this.exchange(worker, module)
      this.module = module
    } catch (error) {
      this.end(error)
      if (this.run) workersFail = true
    }
  }

  private hear(message: FromWorker): void {
    if ('answer' in message) this.resolve?.(message.answer)
    else if ('progress' in message) this.run?.report(message.progress)
    // A job that failed may have left its tables half written.
    else this.end(message)
  }

  private exchange(worker: JobWorker, message: ToWorker): Promise<Value> {
    worker.ref?.()
    return this.unlessStopped(
      new Promise<Value>((resolve) => {
        this.resolve = resolve
        worker.postMessage(message)
      }),
    ).finally(() => worker.unref?.())
  }

  /** Waits for one step of a job, but not past the job's end. */
  private unlessStopped<T>(step: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.reject = reject
      step.then(resolve, reject)
      if (!this.run) reject(new Error('the job was stopped'))
    })
  }

  private end(error: unknown): void {
    this.worker?.terminate()
    this.worker = this.module = undefined
    this.reject?.(error)
  }
}
