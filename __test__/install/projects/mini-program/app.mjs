// The script of a mini-program. The test calls what it exports.
import * as gridplay from 'gridplay'
import * as rules from 'gridplay/rules'

export { gridplay, rules }
export { passSaves, playByHand, playRules } from './play-rules.mjs'
export { play } from './play.mjs'

export const instantiate = (file, imports) => WXWebAssembly.instantiate(`/wasm/${file}`, imports)
