/**
 * The build supplies these modules: `#wasm/<name>` is that WebAssembly module, as LZMA in base 64, and `#worker` is
 * `js/jobs/worker.ts`, bundled.
 */
declare const text: string
export default text
