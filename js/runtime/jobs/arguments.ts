// Checks the options that jobs share.
import { type Check, invalid } from '../../core/arguments'

export const timeMs: Check<number> = (name, value) => {
  if (typeof value === 'number' && value >= 0) return value
  throw invalid(name, 'a number from 0 to Infinity', value)
}

export const signal: Check<AbortSignal> = (name, value) => {
  const given = value as Partial<AbortSignal> | null
  if (typeof given?.aborted === 'boolean' && typeof given.addEventListener === 'function') return value as AbortSignal
  throw invalid(name, 'an AbortSignal', value)
}
