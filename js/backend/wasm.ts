// Loads the WebAssembly build. It is inlined, so that no bundler has to know of it, and compiled at first use.
import { instantiateNapiModuleSync } from '@emnapi/core'
import { getDefaultContext } from '@emnapi/runtime'
import deflatedWasm from '#wasm'
import { inflateSync } from 'fflate/browser'
import type { Lane } from '../search/lane'
import { WorkerLane } from '../search/worker-lane'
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

function wasmModule(): WebAssembly.Module {
  return (compiled ??= new WebAssembly.Module(wasmBytes()))
}

export function binding(): Binding {
  return (loaded ??= instantiateNapiModuleSync(wasmModule(), {
    context: getDefaultContext(),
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
  }).napiModule.exports as Binding)
}

export async function prepare(): Promise<void> {
  if (!compiled) await (compiling ??= WebAssembly.compile(wasmBytes()).then((module) => void (compiled ??= module)))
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
