// How many known wins at five in a row are proven in time. See docs/benchmarks/wins.md.
import * as native from 'gridplay'
import * as wasm from 'gridplay/wasm'
import { needs } from '../__test__/support/shared-data.mjs'
import { evaluatedOutcome, knownWins, WIN_FILES } from '../__test__/support/wins.mjs'
import { printTable } from './support/report.mjs'

const { skip } = needs(...WIN_FILES)
if (skip) {
  console.log(`Wins: skipped, as it ${skip}.`)
  process.exit()
}

const solved = async (game, options) => (await game.solve(options)).outcome
const TRIALS = [
  ['fours', 'solve', solved, 100],
  ['composed', 'solve', solved, undefined],
  ['inPlay', 'solve', solved, 300],
  ['inPlay', 'evaluate', evaluatedOutcome, 1000],
]

const rows = [['Positions', 'Method', 'timeMs', 'Build', 'Proven']]
for (const { InARow, backend } of [native, wasm]) {
  const wins = knownWins(InARow)
  // Wasm is compiled for speed only once it has run for a while.
  await InARow.fromMoves('renju', 'h8 h9').evaluate()
  for (const [set, method, outcomeOf, timeMs] of TRIALS) {
    let proven = 0
    for (const game of wins[set]) if ((await outcomeOf(game, { timeMs })) === 'win') proven++
    rows.push([set, method, timeMs ?? 'none', backend(), `${proven} of ${wins[set].length}`])
  }
}
printTable('Known wins', rows)
