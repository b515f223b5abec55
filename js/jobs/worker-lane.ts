import type { Lane, Question } from './lane'
import { type SearchWorker, spawn } from './spawn'

/** Without a worker a search blocks the page and cannot be aborted, so even `timeMs: Infinity` must end. */
const LONGEST_BLOCK_MS = 5000

let workersFail = false

/** Runs searches in a worker on the wasm build, or on the calling thread where no worker can start. */
export class WorkerLane implements Lane {
  private worker: SearchWorker | undefined
  private awaited: { resolve(text: string): void; reject(error: unknown): void } | undefined
  private stopped = false

  constructor(
    private readonly module: WebAssembly.Module,
    private readonly answerHere: (question: string, timeMs: number) => string,
  ) {}

  async answer(question: Question, timeLeft: () => number): Promise<string> {
    this.stopped = false
    if (!this.worker && !workersFail) await this.start()
    // Lets the page draw the last move before it is blocked.
    if (!this.worker && !this.stopped) await new Promise((resolve) => setTimeout(resolve, 20))
    if (this.stopped) return ''
    const json = JSON.stringify(question)
    if (this.worker) return this.exchange(this.worker, { question: json, timeMs: timeLeft() })
    return this.answerHere(json, question.timed ? Math.min(timeLeft(), LONGEST_BLOCK_MS) : Infinity)
  }

  /** With no shared memory, a busy worker hears nothing: it is ended, and the next search starts another. */
  stop(): void {
    this.stopped = true
    this.end(new Error('the search was stopped'))
  }

  rest(): void {
    this.stop()
  }

  private async start(): Promise<void> {
    try {
      // A worker that was ended may still have spoken.
      const worker: SearchWorker = spawn(
        (text) => this.worker === worker && this.awaited?.resolve(text),
        (error) => this.worker === worker && this.end(error),
      )
      this.worker = worker
      await this.exchange(worker, this.module)
    } catch (error) {
      this.end(error)
      if (!this.stopped) workersFail = true
    }
  }

  private exchange(worker: SearchWorker, message: Parameters<SearchWorker['postMessage']>[0]): Promise<string> {
    worker.ref?.()
    return new Promise<string>((resolve, reject) => {
      this.awaited = { resolve, reject }
      worker.postMessage(message)
    }).finally(() => worker.unref?.())
  }

  private end(error: unknown): void {
    this.worker?.terminate()
    this.worker = undefined
    this.awaited?.reject(error)
  }
}
