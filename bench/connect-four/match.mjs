// Level 5 against bitbully with its full opening book, which also judges each of level 5's moves.
import { backend, InARow } from 'gridplay'
import { random } from '../../__test__/support/random.mjs'
import { printTable } from '../support/report.mjs'
import { startOracle } from './oracle.mjs'

const GAMES = 50

/** Up to how many points the perfect player gives away, so that it defends in many ways. */
const leeway = (round) => round % 5

async function playGame(oracle, { side, round, timeMs }) {
  const game = new InARow('connect-four')
  const dice = random(round)
  let slips = 0
  while (game.state.status === 'playing') {
    const moves = await oracle.scoreMoves(game)
    const best = Math.max(...moves.map(({ score }) => score))
    const sound = moves.filter(({ score }) => Math.sign(score) === Math.sign(best))
    if (game.state.turn === side) {
      const { col } = await game.bestMove({ level: 5, seed: round, timeMs })
      if (!sound.some((move) => move.col === col)) slips++
      game.drop(col)
    } else {
      // A perfect first player always wins, so this one starts with up to four moves at random.
      const isRandom = side === 2 && game.state.moveCount <= 2 * (round % 4)
      const choices = isRandom ? moves : sound.filter(({ score }) => score >= best - leeway(round))
      game.drop(dice.pick(choices).col)
    }
  }
  return { winner: game.state.winner, slips, moves: game.notation() }
}

export async function playMatches(timeMs) {
  const oracle = startOracle()
  const rows = [['Level 5 moves', 'Different games', 'Won', 'Drawn', 'Lost', 'Moves that worsened the outcome']]
  for (const side of [1, 2]) {
    const games = []
    for (let round = 0; round < GAMES; round++) games.push(await playGame(oracle, { side, round, timeMs }))
    const results = [side, null, 3 - side].map((result) => games.filter(({ winner }) => winner === result).length)
    const different = new Set(games.map(({ moves }) => moves)).size
    const slips = games.reduce((sum, game) => sum + game.slips, 0)
    rows.push([side === 1 ? 'first' : 'second', different, ...results, slips])
    if (side === 1 && results[0] < GAMES) process.exitCode = 1
  }
  oracle.close()
  printTable(`Connect Four: level 5 (${backend()}, ${timeMs ? `${timeMs} ms a move` : 'default budget'})`, rows)
}
