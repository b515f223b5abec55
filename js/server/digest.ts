import { createHash } from 'node:crypto'

/** The first 128 bits of a text's SHA-256, in the shape of a key. */
export const digestOf = (text: string): string =>
  createHash('sha256').update(text).digest().toString('base64url', 0, 16)
