/** Seeded random choices (xorshift32), so that a failing property test fails again. */
export function random(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1) | 1
  const below = (bound) => {
    state ^= state << 13
    state ^= state >>> 17
    state ^= state << 5
    return Math.floor(((state >>> 0) / 2 ** 32) * bound)
  }
  return { below, pick: (items) => items[below(items.length)] }
}
