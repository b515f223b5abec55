// `#utf8` in CommonJS, which is what Jest takes. Its jsdom has no TextDecoder.
export { strFromU8, strToU8 } from 'fflate/browser'
