// Shrinks build/<name>.wasm, and writes build/<name>.wasm.txt, which is what ships. Usage: pack-wasm.mts <name>
import binaryen from 'binaryen'
import { readFileSync, writeFileSync } from 'node:fs'
import { writePacked } from './packing.mts'
import { buildsOf } from './wasm-toolchain.mts'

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

function shrink(wasm: Uint8Array, hasSimd: boolean): Uint8Array {
  const module = binaryen.readBinary(wasm)
  module.setFeatures(hasSimd ? FEATURES | binaryen.Features.SIMD128 : FEATURES)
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

const name = process.argv[2] ?? ''
const parts = buildsOf(name).flatMap(({ file, hasSimd }) => {
  const wasm = shrink(readFileSync(file), hasSimd)
  writeFileSync(file, wasm)
  // Compressed together, twins weigh little more than one. The first follows its length.
  return hasSimd ? [new Uint8Array(Uint32Array.of(wasm.length).buffer), wasm] : [wasm]
})
writePacked(name, Buffer.concat(parts))
