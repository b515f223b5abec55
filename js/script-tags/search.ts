// `js/runtime/search/beside.ts` looks for these.
export { default as 'part:book' } from '#wasm/book'
export { default as 'part:search-whole' } from '#wasm/search-whole'
