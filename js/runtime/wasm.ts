// Runs everything on WebAssembly. `#backend` is `./node` in the build for Node, and this in every other.
import type { Lane } from './jobs/lane'
import { WorkerLane } from './jobs/worker-lane'
import type { Binding } from './binding'
import type { Program } from './program'

export function binding(program: Program): Binding {
  return program.binding()
}

/** Runs `prepare`, which gets wasm ready, unless no wasm is needed. */
export async function onWasm(prepare: () => Promise<unknown>): Promise<void> {
  await prepare()
}

export function openLane(): Lane {
  return new WorkerLane()
}

export function backendName(): 'native' | 'wasm' {
  return 'wasm'
}
