/**
 * The build supplies these modules: `#wasm/<name>` is that WebAssembly module or file of weights, as LZMA in base 64,
 * and `#worker` is `js/runtime/jobs/worker.ts`, bundled.
 */
declare const text: string
export default text
