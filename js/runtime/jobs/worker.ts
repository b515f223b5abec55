// The worker that runs jobs on wasm. The build turns it into the text `#worker`, so that no bundler has to find a file.
import type { Value } from '../binding'
import { link } from '../instance'
import type { JobBinding, WasmJob } from './lane'

/** A module for the jobs that follow, or a job. */
export type ToWorker = WebAssembly.Module | WasmJob
/** A job's answer (`null` for a module), its progress or its error. */
export type FromWorker = { answer: Value } | { progress: Value } | { code: unknown; message: string }

interface Port {
  postMessage(message: FromWorker): void
  addEventListener(type: string, listener: (event: { data: ToWorker }) => void): void
}

const port = (globalThis.process?.getBuiltinModule?.('node:worker_threads').parentPort ?? self) as unknown as Port
let binding: JobBinding

port.addEventListener('message', ({ data }) => {
  if (!Array.isArray(data)) {
    const { imports, bind } = link((progress) => port.postMessage({ progress }))
    binding = bind(new WebAssembly.Instance(data, imports))
    return port.postMessage({ answer: null })
  }
  try {
    port.postMessage({ answer: binding.answer(...(data as WasmJob)) })
  } catch (error) {
    const { code, message } = error as Error & { code?: unknown }
    port.postMessage({ code, message })
  }
})
port.addEventListener('messageerror', () => {
  throw new Error('the module cannot be sent to a worker')
})
