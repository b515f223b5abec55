// Runs everything on WebAssembly. `#backend` is `./node` for Node, `./workerd` for workerd, and else this.
import type { Lane } from './jobs/lane'
import { WorkerLane } from './jobs/worker-lane'
import type { Binding } from './binding'
import type { Program } from './program'

/** How many jobs run at once. */
export const LANES = 3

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
