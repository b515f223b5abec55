/** Milliseconds from any origin. A mini-program has no `performance`. */
export const now = (): number => (globalThis.performance ?? Date).now()
