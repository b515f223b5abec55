/** The WebAssembly build, deflated and in base 64. The build supplies this module. */
declare const deflatedWasm: string
export default deflatedWasm
