import type { Progress } from '../../core/types'

/** Reads the report of a job that counts its steps. */
export function toProgress(json: string): Progress {
  const [done, total] = JSON.parse(json) as [number, number]
  return { done, total }
}
