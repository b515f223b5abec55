// `js/runtime/search/beside.ts` looks for these.
export { default as 'part:network' } from '#wasm/network'
export { default as 'part:search' } from '#wasm/search'
