import assert from 'node:assert/strict'
import { test } from 'node:test'
import { compress } from 'lzma1'
import { unpack } from '../../dist/esm/runtime/lzma.mjs'
import { random } from '../support/random.mjs'

test("the loader unpacks what another's LZMA packs, from noise to long and far repeats", () => {
  const { below } = random(1)
  for (const length of [1, 2, 300, 5000, 150_000]) {
    const bytes = []
    while (bytes.length < length) {
      const from = below(bytes.length)
      bytes.push(...(below(3) ? [below(below(2) ? 256 : 3)] : bytes.slice(from, from + below(below(9) ? 9 : 400))))
    }
    const plain = Uint8Array.from(bytes)
    assert.deepEqual(unpack(Buffer.from(compress(plain, 5)).toString('base64')), plain)
  }
})
