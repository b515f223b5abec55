import { InARow } from 'gridplay'
import { random } from '../../__test__/support/random.mjs'
import { playMatch, score } from './match.mjs'
import { printTable } from './report.mjs'

let seed = 0

/** Only level 5 is given `timeMs`. */
export const atLevel = (level, timeMs) => (game) =>
  game.bestMove({ level, seed: seed++, timeMs: level === 5 ? timeMs : undefined })

export const emptyBoards = (options, games) => Array(games / 2).fill(new InARow(options))

/** Plays each level against the one below. A board is a name, the options, and any milliseconds for level 5. */
export async function printLadder(boards, games) {
  const dice = random(0)
  const atRandom = (game) => dice.pick(game.legalMoves())
  const ladder = [['Board', '1 v random', '2 v 1', '3 v 2', '4 v 3', '5 v 4']]
  for (const [name, options, timeMs] of boards) {
    const row = [name]
    for (let level = 1; level <= 5; level++) {
      const rival = level === 1 ? atRandom : atLevel(level - 1)
      row.push(score((await playMatch(emptyBoards(options, games), atLevel(level, timeMs), rival)).total))
    }
    console.error(row.join('  '))
    ladder.push(row)
  }
  printTable(`Score in ${games} games`, ladder)
}
