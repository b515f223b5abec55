/** 128 bits from the platform's secure random source, which wasm has no way to reach. */
export function randomSeed(): string {
  const words = crypto.getRandomValues(new Uint32Array(4))
  return Array.from(words, (word) => word.toString(16).padStart(8, '0')).join('')
}
