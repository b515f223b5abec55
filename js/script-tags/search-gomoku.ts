// `js/runtime/search/beside.ts` looks for this.
export { default as gomokuWeights } from '#wasm/search-gomoku'
