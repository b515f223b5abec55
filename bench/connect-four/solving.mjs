// Times the solvers on Pons's sets. A wrong answer from any of them ends the run.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import * as native from 'gridplay'
import * as wasm from 'gridplay/wasm'
import { readPositions, verdictOf } from '../../__test__/support/connect-four-sets.mjs'
import { figure, printTable } from '../support/report.mjs'
import { bitbully, rustTimer } from './programs.mjs'

/** How many positions are timed, from the start of each set. */
const SAMPLES = { L3_R1: 500, L2_R1: 500, L1_R1: 500, L2_R2: 500, L1_R2: 40, L1_R3: 4 }

/** The mean milliseconds that a program takes for a position. */
function timeProgram([program, ...args], positions) {
  const input = positions.map(({ moves }) => `${moves}\n`).join('')
  const answers = execFileSync(program, args, { input, encoding: 'utf8' }).split('\n')
  let total = 0
  for (const [index, { moves, ...expected }] of positions.entries()) {
    const [score, ms] = answers[index].split(' ').map(Number)
    assert.deepEqual(verdictOf(score, moves.length), expected, `${args.at(-1)} is wrong about ${moves}`)
    total += ms
  }
  return total / positions.length
}

/** The same for `solve()`, with its round trip to the search thread. */
async function timePackage({ InARow }, positions) {
  await new InARow('connect-four').solve()
  let total = 0
  for (const { moves, ...expected } of positions) {
    const game = InARow.fromMoves('connect-four', moves)
    const start = performance.now()
    const { outcome, plies } = await game.solve({ timeMs: Infinity })
    total += performance.now() - start
    assert.deepEqual({ outcome, plies }, expected, `solve() is wrong about ${moves}`)
  }
  return total / positions.length
}

export async function compareWithPeers() {
  const [rust, python] = [rustTimer(), bitbully()]
  const rows = [['Set', 'Positions', 'bitbully', 'connect-four-ai', 'Rust', '`solve()` native', '`solve()` wasm']]
  for (const [set, count] of Object.entries(SAMPLES)) {
    const positions = readPositions(set).slice(0, count)
    const peers = [
      Math.min(...['mtdf', 'null_window'].map((call) => timeProgram([...python, call], positions))),
      timeProgram([...rust, 'connect-four-ai'], positions),
    ]
    const ours = [
      timeProgram([...rust, 'gridplay'], positions),
      await timePackage(native, positions),
      await timePackage(wasm, positions),
    ]
    const withRatio = (ms) => `${figure(ms)} (${figure(Math.min(...peers) / ms)}×)`
    rows.push([set, count, ...peers, ...ours.map(withRatio)])
  }
  printTable('Connect Four: mean ms a position, and how many times as fast as the faster peer', rows)
}

export function solveEveryPosition() {
  const rust = rustTimer()
  const rows = Object.keys(SAMPLES).map((set) => {
    const positions = readPositions(set)
    return [set, positions.length, timeProgram([...rust, 'gridplay'], positions)]
  })
  printTable('Connect Four: every position, with no book', [['Set', 'Positions that agree', 'Mean ms'], ...rows])
}
