// One file imports it, so that a page gets one copy. Its text functions also work under Jest's jsdom, which has no TextDecoder.
export { inflateSync, strFromU8, strToU8 } from 'fflate/browser'
