/** 128 bits from the platform's secure random source, which wasm has no way to reach. A mini-program has none. */
export function randomSeed(): string {
  const empty = new Uint32Array(4)
  const words = globalThis.crypto?.getRandomValues(empty) ?? empty.map(() => Math.random() * 2 ** 32)
  return Array.from(words, (word) => word.toString(16).padStart(8, '0')).join('')
}
