// `#backend` is `./node` in the build for Node, and `./wasm` in every other.
import { backendName, prepare } from '#backend'

/** Compiles the WebAssembly build ahead of its first use, without blocking the page. Never required. */
export function init(): Promise<void> {
  return prepare()
}

/** Which build runs the games. */
export function backend(): 'native' | 'wasm' {
  return backendName()
}
