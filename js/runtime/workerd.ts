// `#backend` in Cloudflare Workers.
export { backendName, binding, onWasm, openLane } from './wasm'

/** workerd cancels a request that only waits for another's work. Jobs block there, so they take turns anyway. */
export const LANES = Infinity
