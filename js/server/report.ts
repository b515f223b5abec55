import { GameError } from '../core/error'

const QUIET_MS = 60_000

/** Tells the operator of a fault that may last or recur. */
export type Report = (problem: string, cause?: unknown) => void

/** Each problem is told at most once a minute. */
export function reportTo(onError: (error: unknown) => void): Report {
  const told = new Set<string>()
  return (problem, cause) => {
    if (told.has(problem)) return
    told.add(problem)
    setTimeout(() => told.delete(problem), QUIET_MS).unref()
    onError(Object.assign(new GameError('UNAVAILABLE', problem), cause === undefined ? {} : { cause }))
  }
}
