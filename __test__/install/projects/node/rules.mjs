import { createRequire } from 'node:module'
import * as imported from 'gridplay/rules'
import { playRules } from './play-rules.mjs'

const required = createRequire(import.meta.url)(process.argv[2] ?? 'gridplay/rules')
console.log(JSON.stringify([await playRules(imported), await playRules(required)]))
