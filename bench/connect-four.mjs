// The Connect Four solver beside bitbully and connect-four-ai. See docs/benchmarks/connect-four.md.
import { parseArgs } from 'node:util'
import { playMatches } from './connect-four/match.mjs'
import { analyzeOpenings } from './connect-four/openings.mjs'
import { compareWithPeers, solveEveryPosition } from './connect-four/solving.mjs'

const flag = { type: 'boolean' }
const { values } = parseArgs({ options: { all: flag, match: flag, openings: flag, 'default-budget': flag } })

if (values.all) solveEveryPosition()
else if (values.match) await playMatches(values['default-budget'] ? undefined : 1000)
else if (values.openings) await analyzeOpenings()
else await compareWithPeers()
