// Shrinks build/<name>.wasm, and writes build/<name>.wasm.txt, which is what ships. Usage: pack-wasm.mts <name>
import binaryen from 'binaryen'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { unpack } from '../js/backend/lzma.ts'
import { root } from './shell.mts'

// Its types are its sources, which do not pass this project's checks.
const { compress } = (await import('lzma1' as string)) as { compress(bytes: Uint8Array, level: number): Uint8Array }

const { BulkMemory, BulkMemoryOpt, Multivalue, MutableGlobals, NontrappingFPToInt, SignExt } = binaryen.Features
/** They decide the oldest browsers that docs/install.md names. */
const FEATURES = BulkMemory | BulkMemoryOpt | Multivalue | MutableGlobals | NontrappingFPToInt | SignExt
/** The mangled names of the functions of `core` that start a panic. */
const PANICS = /4core(9panicking|.*(unwrap_failed|expect_failed|slice_index_fail|slice_error_fail|len_mismatch_fail))/

/** A panic ends in a trap, and its message goes nowhere. With the trap first, the code that words it is dropped. */
function trapAtPanics(module: binaryen.Module): void {
  // Its declarations put this on a module.
  const functions = (binaryen as unknown as binaryen.Module).Function
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const func = module.getFunctionByIndex(index)
    if (PANICS.test(binaryen.getFunctionInfo(func).name)) functions.setBody(func, module.unreachable())
  }
}

function shrink(wasm: Uint8Array): Uint8Array {
  const module = binaryen.readBinary(wasm)
  module.setFeatures(FEATURES)
  trapAtPanics(module)
  binaryen.setOptimizeLevel(2)
  binaryen.setShrinkLevel(2)
  binaryen.setZeroFilledMemory(true)
  module.runPasses(['strip-debug', 'strip-producers', 'strip-target-features'])
  module.optimize()
  module.optimize()
  if (!module.validate()) throw new Error('The wasm needs a feature that the oldest supported browsers lack.')
  return module.emitBinary()
}

const file = join(root, `build/${process.argv[2]}.wasm`)
const wasm = Buffer.from(shrink(readFileSync(file)))
const packed = Buffer.from(compress(wasm, 5))
if (!wasm.equals(unpack(packed.toString('latin1')))) throw new Error(`${file} does not unpack to itself.`)
writeFileSync(file, wasm)
writeFileSync(`${file}.txt`, packed.toString('base64'))
