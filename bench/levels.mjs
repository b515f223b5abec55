// Each level against the one below, and the solver on empty boards. See docs/benchmarks/levels.md.
import { parseArgs } from 'node:util'
import { InARow } from 'gridplay'
import { InARow as WasmInARow } from 'gridplay/wasm'
import { atLevel, emptyBoards, printLadder } from './support/ladder.mjs'
import { playMatch, tally } from './support/match.mjs'
import { printTable } from './support/report.mjs'

const { values } = parseArgs({ options: { games: { type: 'string', default: '60' } } })

/** A name, the options and, where level 5 would think for a second a move, the milliseconds that it gets. */
const BOARDS = [
  ['Tic-tac-toe', 'tic-tac-toe'],
  ['Four in a row, 10×10', 'four-in-a-row'],
  ['Connect Four', 'connect-four', 20],
  ['Gomoku', 'gomoku', 100],
  ['Five in a row with gravity, 10×12', { rows: 10, cols: 12, winLength: 5, gravity: true }, 20],
]

await printLadder(BOARDS, values.games)

const fourInARow = [['Against level', 'Won–drawn–lost']]
for (let level = 1; level <= 5; level++) {
  const { first } = await playMatch(emptyBoards('four-in-a-row', values.games), atLevel(5), atLevel(level))
  fourInARow.push([level, tally(first)])
  if (first.drawn + first.lost > 0) process.exitCode = 1
}
printTable('Level 5 moving first at four in a row', fourInARow)

const solving = [['Columns × rows, line', 'Outcome', 'Plies', 'Native, ms', 'Wasm, ms']]
for (const [cols, rows, winLength] of [
  [5, 5, 4],
  [6, 5, 4],
  [10, 10, 4],
  [6, 6, 5],
]) {
  const times = []
  let solution
  for (const Game of [InARow, WasmInARow]) {
    const game = new Game({ rows, cols, winLength })
    await game.solve()
    const start = performance.now()
    solution = await game.solve()
    times.push(performance.now() - start)
  }
  solving.push([`${cols}×${rows}, ${winLength}`, solution.outcome, solution.plies ?? '', ...times])
}
printTable('Solving the empty board', solving)
