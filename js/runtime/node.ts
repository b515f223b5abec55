// Loads the native addon, and falls back on WebAssembly where none fits.
import type { Lane } from './jobs/lane'
import { ThreadLane } from './jobs/thread-lane'
import type { Binding } from './binding'
import type { Program } from './program'
import * as wasm from './wasm'

export { LANES } from './wasm'

let addon: Binding | null | undefined

/** The names that napi-rs gives this platform's binaries. One for the wrong libc fails to load. */
function platforms(): string[] {
  const base = `${process.platform}-${process.arch}`
  if (process.platform === 'linux') return [`${base}-gnu`, `${base}-musl`]
  return [process.platform === 'win32' ? `${base}-msvc` : base]
}

function loadAddon(): Binding | null {
  if (process.env.GRIDPLAY_BACKEND === 'wasm') return null
  for (const path of platforms().flatMap((platform) => [`./gridplay.${platform}.node`, `@gridplay/${platform}`])) {
    try {
      // Through `module`, so that a bundler does not try to follow it.
      return module.require(path) as Binding
    } catch {
      // Missing, or built for another system.
    }
  }
  return null
}

function native(): Binding | null {
  if (addon === undefined) addon = loadAddon()
  return addon
}

export function binding(program: Program): Binding {
  return native() ?? wasm.binding(program)
}

export async function onWasm(prepare: () => Promise<unknown>): Promise<void> {
  if (!native()) await wasm.onWasm(prepare)
}

export function openLane(): Lane {
  const addon = native()
  return addon ? new ThreadLane(new addon.JobThread()) : wasm.openLane()
}

export function backendName(): 'native' | 'wasm' {
  return native() ? 'native' : 'wasm'
}
