import { onWasm } from '#backend'
import { callback, record } from '../core/arguments'
import { loadFromFiles, type Program } from './program'
import type { InitOptions, Instantiate } from './types'

export const instantiate = callback<Instantiate>
export const initOptions = record({ instantiate })

/** Gets a class's module ready, and whatever `also` fetches, unless the addon runs the games. */
export function prepare(program: Program, options: InitOptions, also?: () => unknown): Promise<void> {
  loadFromFiles(options.instantiate)
  return onWasm(() => Promise.all([program.prepare(), also?.()]))
}
