// `js/runtime/search/beside.ts` looks for this.
export { default as 'part:search-generic' } from '#wasm/search-generic'
