// Loads the WebAssembly build. It is inlined, so that no bundler has to know of it, and compiled at first use.
import { createNapiModule, loadNapiModuleSync } from '@emnapi/core'
import { type Context, createContext } from '@emnapi/runtime'
import deflatedWasm from '#wasm'
import { inflateSync } from 'fflate/browser'
import type { Lane } from '../jobs/lane'
import { WorkerLane } from '../jobs/worker-lane'
import type { Binding } from './binding'

let compiled: WebAssembly.Module | undefined
let compiling: Promise<void> | undefined
let loaded: Binding | undefined

/** Deflated before it is put in base 64, which would otherwise gzip a third larger. */
function wasmBytes(): Uint8Array<ArrayBuffer> {
  const text = atob(deflatedWasm)
  const deflated = new Uint8Array(text.length)
  for (let index = 0; index < text.length; index++) deflated[index] = text.charCodeAt(index)
  return inflateSync(deflated) as Uint8Array<ArrayBuffer>
}

/** Chromium's own message asks for 'unsafe-eval', which allows far more than is needed. */
function explainPolicy(error: unknown): never {
  if (!/Content.Security|CSP/i.test(String(error))) throw error
  const message = "gridplay needs 'wasm-unsafe-eval' in the script-src of this page's Content-Security-Policy"
  throw new Error(message, { cause: error })
}

function wasmModule(): WebAssembly.Module {
  try {
    return (compiled ??= new WebAssembly.Module(wasmBytes()))
  } catch (error) {
    explainPolicy(error)
  }
}

/**
 * emnapi queues finalizers in an array that it searches on every push, so that collecting many games at once stalls
 * for seconds. It hears of them from a FinalizationRegistry, in a task of their own, where it is safe to run them.
 */
function finalizeAtOnce(context: Context): void {
  const createEnv = context.createEnv.bind(context)
  context.createEnv = (...args) => {
    const env = createEnv(...args)
    env.enqueueFinalizer = (finalizer) => finalizer.finalize()
    return env
  }
}

export function binding(): Binding {
  if (loaded) return loaded
  // Step by step: webpack 5.114's minifier miscompiles the shorter instantiateNapiModuleSync({ context: … }).
  const context = createContext()
  finalizeAtOnce(context)
  const napiModule = createNapiModule({ context })
  loadNapiModuleSync(napiModule, wasmModule(), {
    overwriteImports: (imports) => ({
      ...imports,
      env: { ...imports.env, ...imports.napi, ...imports.emnapi },
      gridplay: { now: () => performance.now(), reply() {} },
    }),
    beforeInit({ instance }) {
      // Wasm has no static constructors, so each class exports a function that registers it.
      for (const [name, register] of Object.entries(instance.exports)) {
        if (name.startsWith('__napi_register__')) (register as () => void)()
      }
    },
  })
  return (loaded = napiModule.exports as Binding)
}

export async function prepare(): Promise<void> {
  if (!compiled)
    await (compiling ??= WebAssembly.compile(wasmBytes()).then((module) => void (compiled ??= module), explainPolicy))
  binding()
}

export function openLane(): Lane {
  // Only the wasm build exports this, so the declarations, which come from the native one, lack it.
  const { answerHere } = binding() as Binding & { answerHere(question: string, timeMs: number): string }
  return new WorkerLane(wasmModule(), answerHere)
}

export function backendName(): 'native' | 'wasm' {
  return 'wasm'
}
