// Starts a search worker from source text, so that no bundler has to find a file for it.

/**
 * The worker. Its first message is the compiled module, and each later one a question; it replies to all.
 * It is text, not a function, as a transpiler could make a function rely on helpers that a worker lacks.
 */
const SOURCE = `
const port = typeof postMessage === 'function' ? self : require('node:worker_threads').parentPort
let wasm
const bytes = (at, length) => new Uint8Array(wasm.memory.buffer, at, length)
port.onmessage = ({ data }) => {
  if (wasm) {
    const question = new TextEncoder().encode(data.question)
    const at = wasm.malloc(question.length)
    bytes(at, question.length).set(question)
    wasm.gridplay_answer(at, question.length, data.timeMs)
    return wasm.free(at)
  }
  const unused = new Proxy({}, { get: () => () => 0 })
  const reply = (at, length) => port.postMessage(new TextDecoder().decode(bytes(at, length)))
  const gridplay = { now: () => performance.now(), reply }
  wasm = new WebAssembly.Instance(data, { env: unused, napi: unused, gridplay }).exports
  port.postMessage('')
}
port.onmessageerror = () => {
  throw new Error('the module cannot be sent to a worker')
}`

/** A Web Worker, or a worker thread in Node. */
export interface SearchWorker {
  postMessage(message: WebAssembly.Module | { question: string; timeMs: number }): void
  terminate(): unknown
  /** Only in Node: whether the worker keeps the process alive. */
  ref?(): void
  unref?(): void
}

let sourceUrl: string | undefined

/** Throws, or calls `fail`, where workers are missing or forbidden. */
export function spawn(reply: (text: string) => void, fail: (error: unknown) => void): SearchWorker {
  // Asked for at run time, so that a bundler sees no import of it.
  const threads = globalThis.process?.getBuiltinModule?.('node:worker_threads')
  if (threads) return new threads.Worker(SOURCE, { eval: true, execArgv: [] }).on('message', reply).on('error', fail)
  const worker = new Worker((sourceUrl ??= URL.createObjectURL(new Blob([SOURCE], { type: 'text/javascript' }))))
  worker.addEventListener('message', ({ data }) => reply(data as string))
  worker.addEventListener('error', (event) => {
    event.preventDefault()
    fail(new Error(`the search worker failed: ${event.message}`))
  })
  return worker
}
