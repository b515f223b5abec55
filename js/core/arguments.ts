// Checks the types of what callers pass. Whether a value suits the game is for the engine to say.
import { GameError } from './error'
import { wellFormed } from './text'

/** Returns the argument `name` as a `T`, or throws. */
export type Check<T> = (name: string, value: unknown) => T

const MAX_SEED_LENGTH = 1024

/** A value as an error message shows it: short, and without running any of its code. */
export function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value)
  if (typeof value === 'bigint') return `the BigInt ${BigInt.asIntN(128, value) === value ? value : '…'}`
  if (typeof value === 'function') return 'a function'
  if (typeof value !== 'object' || value === null) return String(value)
  const type = typeOf(value)
  return type === 'Object' ? 'an object' : `${/^[AEIO]/.test(type) ? 'an' : 'a'} ${type}`
}

/** The built-in type of a value, which unlike `instanceof` holds across frames and test sandboxes. */
export function typeOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice(8, -1)
}

export function invalid(name: string, allowed: string, value: unknown): GameError {
  return new GameError('INVALID_ARGUMENT', `${name} must be ${allowed}, got ${describe(value)}`)
}

export function tooLarge(name: string, most: number, unit: string, size: number): GameError {
  return new GameError('TOO_LARGE', `${name} must have at most ${most} ${unit}, got ${size}`)
}

export const integer: Check<number> = (name, value) => {
  if (Number.isSafeInteger(value)) return value as number
  throw invalid(name, Number.isInteger(value) ? 'an integer within ±(2⁵³ − 1)' : 'an integer', value)
}

export const boolean: Check<boolean> = (name, value) => {
  if (typeof value === 'boolean') return value
  throw invalid(name, 'true or false', value)
}

export function callback<F extends (...args: never[]) => unknown = (value: unknown) => void>(
  name: string,
  value: unknown,
): F {
  if (typeof value === 'function') return value as F
  throw invalid(name, 'a function', value)
}

export function oneOf<const T extends string | number | boolean>(...allowed: T[]): Check<T> {
  return (name, value) => {
    if (allowed.includes(value as T)) return value as T
    throw invalid(
      name,
      allowed
        .map(describe)
        .join(', ')
        .replace(/, (?!.*, )/, ' or '),
      value,
    )
  }
}

export function text(maxLength: number): Check<string> {
  return (name, value) => {
    if (typeof value !== 'string') throw invalid(name, 'a string', value)
    if (value.length > maxLength) throw tooLarge(name, maxLength, 'characters', value.length)
    return wellFormed(value)
  }
}

const seedText = text(MAX_SEED_LENGTH)

export const seed: Check<string> = (name, value) => {
  if (typeof value === 'string') return seedText(name, value)
  if (Number.isSafeInteger(value)) return String(value)
  throw invalid(name, 'a string or an integer', value)
}

export function fieldsOf(name: string, value: unknown): Record<string, unknown> {
  if (typeOf(value) !== 'Object') throw invalid(name, 'an object', value)
  return value as Record<string, unknown>
}

/** Whether an optional argument was left out. A DOM event counts, so that methods can be event handlers. */
export function isAbsent(value: unknown): boolean {
  return value === undefined || typeof (value as Partial<Event> | null)?.preventDefault === 'function'
}

/**
 * Checks an optional object whose fields are all optional, and returns a plain copy of those that are set.
 * Each field is read once, so Vue's proxies and getters work.
 */
export function record<Fields extends object>(checks: {
  [Key in keyof Fields]: Check<Fields[Key]>
}): Check<Partial<Fields>> {
  const known = Object.keys(checks) as (keyof Fields & string)[]
  return (name, value) => {
    const checked: Partial<Fields> = {}
    if (isAbsent(value)) return checked
    const given = fieldsOf(name, value)
    const unknown = Object.keys(given).find((key) => !(known as string[]).includes(key))
    if (unknown !== undefined) {
      const message = `unknown option ${describe(unknown)} in ${name}; known are ${known.join(', ')}`
      throw new GameError('INVALID_ARGUMENT', message)
    }
    for (const key of known) {
      const field = given[key]
      if (field !== undefined) checked[key] = checks[key](key, field)
    }
    return checked
  }
}

/** Lets a preset's name stand for options that hold nothing else. */
export function orPreset<T>(check: Check<T>): Check<T> {
  return (name, value) => check(name, typeof value === 'string' ? { preset: value } : value)
}
