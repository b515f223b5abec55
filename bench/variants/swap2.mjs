// Whether the computer's Swap2 openings are even, and its choices right, by how level 5 fares against itself from them.
import { InARow } from 'gridplay'
import { random } from '../../__test__/support/random.mjs'
import { make, SWAP2 } from '../../__test__/variants/games.mjs'
import { printTable } from '../support/report.mjs'

const MOVE_MS = 10

/** Plays to the end, and gives a player's points. */
async function pointsOf(player, game) {
  while (game.state.status === 'playing') {
    make(game, await game.bestMove(game.state.openingPhase ? {} : { timeMs: MOVE_MS }))
  }
  return game.state.winner === null ? 0.5 : Number(game.state.winner === player)
}

export async function playOpenings({ games }) {
  const dice = random(0)
  let [fromOwn, fromRandom] = [0, 0]
  for (let played = 0; played < games; played++) {
    fromOwn += await pointsOf(2, new InARow(SWAP2))
    const game = new InARow(SWAP2)
    while (game.state.openingPhase === 'placing') game.play(4 + dice.below(7), 4 + dice.below(7))
    fromRandom += await pointsOf(2, game)
  }
  const share = (points) => `${((100 * points) / games).toFixed(1)}%`
  printTable(`The chooser's score in ${games} games`, [
    ["From the computer's openings", 'From random ones'],
    [share(fromOwn), share(fromRandom)],
  ])
}
