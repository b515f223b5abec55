/**
 * The build supplies these modules. `#wasm/<name>` is that WebAssembly module or file of data, as LZMA in base 64, and
 * `#worker` is `js/runtime/jobs/worker.ts`, bundled. Under workerd, a WebAssembly module comes compiled instead.
 */
declare const text: string
export default text
