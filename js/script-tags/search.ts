// `js/runtime/search/beside.ts` looks for this.
export { default as searchWasm } from '#wasm/search'
