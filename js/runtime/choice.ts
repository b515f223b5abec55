import { backendName } from '#backend'

/** Which build runs the games. */
export function backend(): 'native' | 'wasm' {
  return backendName()
}
