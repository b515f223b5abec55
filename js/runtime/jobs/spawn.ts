import source from '#worker'
import type { FromWorker, ToWorker } from './worker'

/** A Web Worker, or a worker thread in Node. */
export interface JobWorker {
  postMessage(message: ToWorker): void
  terminate(): unknown
  /** Only in Node: whether the worker keeps the process alive. */
  ref?(): void
  unref?(): void
}

let sourceUrl: string | undefined

/** Throws, or calls `fail`, where workers are missing or forbidden. */
export function spawn(hear: (message: FromWorker) => void, fail: (error: unknown) => void): JobWorker {
  // Asked for at run time, so that a bundler sees no import of it.
  const threads = globalThis.process?.getBuiltinModule?.('node:worker_threads')
  if (threads) return new threads.Worker(source, { eval: true, execArgv: [] }).on('message', hear).on('error', fail)
  const worker = new Worker((sourceUrl ??= URL.createObjectURL(new Blob([source], { type: 'text/javascript' }))))
  worker.addEventListener('message', ({ data }) => hear(data as FromWorker))
  worker.addEventListener('error', (event) => {
    event.preventDefault()
    fail(new Error(`the worker failed: ${event.message}`))
  })
  return worker
}
