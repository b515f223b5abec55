// Compresses what ships inside the JavaScript.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { unpack } from '../js/runtime/lzma.ts'
import { root } from './shell.mts'

// Its types are its sources, which do not pass this project's checks.
const { compress } = (await import('lzma1' as string)) as { compress(bytes: Uint8Array, level: number): Uint8Array }

/** Writes the text that `#wasm/<name>` imports. */
export function writePacked(name: string, bytes: Buffer): void {
  const packed = Buffer.from(compress(bytes, 5)).toString('base64')
  if (!bytes.equals(unpack(packed))) throw new Error(`${name} does not unpack to itself.`)
  writeFileSync(join(root, `build/${name}.wasm.txt`), packed)
}
