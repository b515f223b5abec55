/** Stops at what is frozen already, so it visits only what is new. */
export function deepFreeze<T>(value: T): T {
  if (!Object.isFrozen(value)) Object.values(Object.freeze(value) as object).forEach(deepFreeze)
  return value
}
