// Level 5 at gomoku against gomokuai and figrid-board. See docs/benchmarks/gomoku.md.
import { parseArgs } from 'node:util'
import * as native from 'gridplay'
import * as wasm from 'gridplay/wasm'
import { random } from '../__test__/support/random.mjs'
import { figrid, gomokuai, ownCpuMs } from './gomoku/peers.mjs'
import { playMatch, score, tally } from './support/match.mjs'
import { printTable } from './support/report.mjs'

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '100' },
    ms: { type: 'string', default: '40' },
    'figrid-ms': { type: 'string' },
    build: { type: 'string' },
  },
})
const timeMs = Number(values.ms)
const figridMs = Number(values['figrid-ms'] ?? timeMs)

/** gomokuai has no clock. It takes a little less than this. */
const GOMOKUAI_MS = 1

/** Three to five pieces in a 7×7 square anywhere on the board. */
function opening(InARow, seed) {
  const { below } = random(seed)
  const game = new InARow('gomoku')
  const [top, left, pieces] = [below(9), below(9), 3 + below(3)]
  while (game.state.moveCount < pieces) game.play(top + below(7), left + below(7))
  return game
}

/** Counts the CPU time of a player's moves. */
function metered({ move, cpuMs }) {
  let [moves, total] = [0, 0]
  return {
    async move(game) {
      const start = cpuMs()
      const chosen = await move(game)
      total += cpuMs() - start
      moves++
      return chosen
    },
    mean: () => total / moves,
  }
}

async function row({ InARow, backend }, ms, name, peer) {
  const openings = Array.from({ length: values.games / 2 }, (_, seed) => opening(InARow, seed))
  await openings[0].bestMove({ timeMs: 200 })
  const ours = metered({ move: (game) => game.bestMove({ timeMs: ms, seed: game.notation() }), cpuMs: ownCpuMs })
  const theirs = metered(peer)
  const { total } = await playMatch(openings, ours.move, theirs.move)
  peer.close?.()
  return [`${backend()}, ${ms} ms`, name, tally(total), score(total), ours.mean(), theirs.mean()]
}

const rows = []
for (const build of [native, wasm].filter(({ backend }) => (values.build ?? backend()) === backend())) {
  rows.push(await row(build, GOMOKUAI_MS, 'gomokuai', gomokuai()))
  rows.push(await row(build, timeMs, `figrid-board, ${figridMs} ms`, await figrid(figridMs)))
}
printTable('Gomoku: level 5 against the peers', [
  ['gridplay', 'Peer', 'Won–drawn–lost', 'Score', 'CPU ms a move', "The peer's"],
  ...rows,
])
