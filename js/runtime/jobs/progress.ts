import type { Progress } from '../../core/types'
import { fromValue, type Value } from '../binding'

/** Reads the report of a job that counts its steps. */
export function toProgress(report: Value): Progress {
  const [done, total] = fromValue<[number, number]>(report)
  return { done, total }
}
