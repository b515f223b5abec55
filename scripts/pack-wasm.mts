// Shrinks build/<name>.wasm, and writes build/<name>.wasm.txt, which is what ships. Usage: pack-wasm.mts <name> [simd]
import binaryen from 'binaryen'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { writePacked } from './packing.mts'
import { root } from './shell.mts'

const { BulkMemory, BulkMemoryOpt, Multivalue, NontrappingFPToInt, SignExt } = binaryen.Features
/** They decide the oldest browsers that docs/install.md names. */
const FEATURES = BulkMemory | BulkMemoryOpt | Multivalue | NontrappingFPToInt | SignExt
/** The mangled names of the functions of the standard library that start a panic. */
const PANICS =
  /4core9panicking|(unwrap|expect|assert)_failed|(slice_index|slice_error|len_mismatch)_fail|capacity_overflow/

const SOURCE_PATH = /(\/rustc|crates|registry|src)\/[\w./-]+\.rs(?=\0)/g
const PANIC_WORDS =
  /index out of bounds: the len is | but the index is |range end index | out of range for slice of length |capacity overflow|attempt to (divide by zero|calculate the remainder with a divisor of zero)/g

const OUT_OF_MEMORY = /5alloc18handle_alloc_error/

/**
 * A panic ends in a trap, and its message goes nowhere. With the trap first, the code that words it is dropped.
 * A job that runs out of memory says so.
 */
function cutFailuresShort(module: binaryen.Module): void {
  // Its declarations put this on a module.
  const functions = (binaryen as unknown as binaryen.Module).Function
  module.addFunctionImport('out_of_memory', 'gridplay', 'out_of_memory', binaryen.none, binaryen.none)
  const runOut = () => module.block(null, [module.call('out_of_memory', [], binaryen.none), module.unreachable()])
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const func = module.getFunctionByIndex(index)
    const { name } = binaryen.getFunctionInfo(func)
    if (PANICS.test(name)) functions.setBody(func, module.unreachable())
    if (OUT_OF_MEMORY.test(name)) functions.setBody(func, runOut())
  }
}

/** A throw through Rust's frames leaves its stack where it stood. Some hosts cannot export the global that says where. */
function exportUnwind(module: binaryen.Module): void {
  const top = module.copyExpression(binaryen.getGlobalInfo(module.getGlobal('__stack_pointer')).init)
  module.addFunction('unwind', binaryen.none, binaryen.none, [], module.global.set('__stack_pointer', top))
  module.addFunctionExport('unwind', 'unwind')
  for (const global of ['__data_end', '__heap_base']) module.removeExport(global)
}

/** The places and messages of panics, which nothing reads any more. Zeros cost next to nothing. */
function withoutPanicData(wasm: Buffer): Buffer {
  // Its declarations have this method under an older name.
  const module = binaryen.readBinary(wasm) as binaryen.Module & {
    getDataSegmentInfo(segment: number): binaryen.MemorySegmentInfo
  }
  const { offset, data } = module.getDataSegmentInfo(module.getDataSegment('.rodata'))
  const start = wasm.indexOf(Buffer.from(data))
  const constants = wasm.subarray(start, start + data.byteLength)
  const text = constants.toString('latin1')
  const paths = new Map<number, number>()
  for (const { 0: path, index } of text.matchAll(SOURCE_PATH)) {
    paths.set(offset! + index, path.length)
    constants.fill(0, index, index + path.length)
  }
  // A place is four words: a path's address and length, a line and a column.
  for (let at = 0; at + 16 <= constants.length; at += 4) {
    if (paths.get(constants.readUInt32LE(at)) === constants.readUInt32LE(at + 4)) constants.fill(0, at, at + 16)
  }
  for (const { 0: words, index } of text.matchAll(PANIC_WORDS)) constants.fill(0, index, index + words.length)
  return wasm
}

function shrink(wasm: Buffer, hasSimd: boolean): Uint8Array {
  const module = binaryen.readBinary(withoutPanicData(wasm))
  module.setFeatures(hasSimd ? FEATURES | binaryen.Features.SIMD128 : FEATURES)
  cutFailuresShort(module)
  exportUnwind(module)
  binaryen.setOptimizeLevel(2)
  binaryen.setShrinkLevel(2)
  // These do not make the module smallest, but its packed form.
  binaryen.setOneCallerInlineMaxSize(20)
  binaryen.setAlwaysInlineMaxSize(6)
  binaryen.addPassToSkip('merge-similar-functions')
  binaryen.setZeroFilledMemory(true)
  // It is the far end of the stack.
  binaryen.setLowMemoryUnused(true)
  module.runPasses(['strip-debug', 'strip-producers', 'strip-target-features'])
  module.optimize()
  for (let round = 0; round < 2; round++) {
    module.runPasses(['flatten', 'rereloop'])
    module.optimize()
  }
  // Functions that are alike then lie side by side, and compress better.
  module.runPasses(['reorder-functions-by-name'])
  if (!module.validate()) throw new Error('The wasm needs a feature that the oldest supported browsers lack.')
  return module.emitBinary()
}

const [name = '', simd] = process.argv.slice(2)
const file = join(root, `build/${name}.wasm`)
const wasm = shrink(readFileSync(file), simd === 'simd')
writeFileSync(file, wasm)
writePacked(name, Buffer.from(wasm))
