// Level 5 at five in a row against any Piskvork engine. See docs/benchmarks/gomoku.md.
import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { random } from '../__test__/support/random.mjs'
import { piskvork } from './gomoku/piskvork.mjs'
import { ownCpuMs } from './support/cpu.mjs'
import { margin, playMatch, score, tally } from './support/match.mjs'
import { printTable } from './support/report.mjs'

/** A foul loses, since a peer that must block on a forbidden point may play it. */
const RULES = {
  freestyle: { options: { preset: 'gomoku' }, number: 0 },
  exact: { options: { preset: 'gomoku', overline: 'ignored' }, number: 1 },
  renju: { options: { preset: 'renju', fouls: 'lose' }, number: 4 },
}
const BUILDS = { native: 'gridplay', wasm: 'gridplay/wasm' }

const { values } = parseArgs({
  options: {
    engine: { type: 'string' },
    'reserve-ms': { type: 'string', default: '0' },
    rule: { type: 'string', default: 'freestyle' },
    size: { type: 'string', default: '15' },
    openings: { type: 'string' },
    games: { type: 'string', default: '200' },
    ms: { type: 'string', default: '50' },
    build: { type: 'string', default: 'native' },
  },
})
if (values.engine === undefined) {
  console.log('Gomoku: skipped. Give the path of a Piskvork engine with --engine; see docs/benchmarks/gomoku.md.')
  process.exit()
}

function chosen(flag, choices) {
  if (Object.hasOwn(choices, values[flag])) return choices[values[flag]]
  throw new Error(`--${flag} must be one of ${Object.keys(choices).join(', ')}`)
}

function number(flag, least) {
  if (/^\d+$/.test(values[flag]) && values[flag] >= least) return Number(values[flag])
  throw new Error(`--${flag} must be a whole number from ${least}`)
}

const rule = chosen('rule', RULES)
const { InARow, backend } = await import(chosen('build', BUILDS))
const [timeMs, size, pairs] = [number('ms', 1), number('size', 7), Math.ceil(number('games', 4) / 2)]
const options = { ...rule.options, rows: size, cols: size }

/** Three to five pieces in a 7×7 square anywhere on the board. */
function randomOpening(seed) {
  const { below } = random(seed)
  const game = new InARow(options)
  const [top, left, pieces] = [below(size - 6), below(size - 6), 3 + below(3)]
  while (game.state.moveCount < pieces) game.play(top + below(7), left + below(7))
  return game
}

function readOpenings(file) {
  const lines = readFileSync(file, 'utf8').trim().split('\n')
  if (lines.length < pairs) throw new Error(`${file} has openings for only ${2 * lines.length} games`)
  return lines.slice(0, pairs).map((moves) => InARow.fromMoves(options, moves))
}

/** Counts the CPU time of a player's moves. */
function metered({ prepare, move, cpuMs }) {
  let [moves, total] = [0, 0]
  return {
    async move(game) {
      await prepare?.(game)
      const start = cpuMs()
      const answer = await move(game)
      total += cpuMs() - start
      moves++
      return answer
    },
    mean: () => total / moves,
  }
}

const openings = values.openings
  ? readOpenings(values.openings)
  : Array.from({ length: pairs }, (_, seed) => randomOpening(seed))
const peer = await piskvork(resolve(values.engine), { rule: rule.number, timeMs: timeMs + number('reserve-ms', 0) })
await openings[0].bestMove({ timeMs: 200 })
const ours = metered({ move: (game) => game.bestMove({ timeMs, seed: game.notation() }), cpuMs: ownCpuMs })
const theirs = metered(peer)
const { total, byOpening } = await playMatch(openings, ours.move, theirs.move)
await peer.close()
printTable(`Level 5 against ${values.engine}`, [
  ['Rule', 'Build', 'ms a move', 'Won–drawn–lost', 'Score', 'CPU ms a move', "The peer's"],
  [values.rule, backend(), timeMs, tally(total), `${score(total)} ± ${margin(byOpening)}`, ours.mean(), theirs.mean()],
])
