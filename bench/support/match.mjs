// Matches between in-a-row players. A player is a function from a game to the move that it makes there.

/** The winner, or null, after `players` take turns from a copy of `opening`, the first of them as player 1. */
async function playOut(opening, players) {
  const game = opening.clone()
  while (game.state.status === 'playing') {
    const { row, col } = await players[game.state.turn - 1](game)
    const result = game.play(row, col)
    if (!result.ok) throw new Error(`${result.code} at ${row}, ${col} after ${game.notation()}`)
  }
  return game.state.winner
}

/** Plays each opening twice, with colours swapped. The counts, by colour and in all, are those of `player`. */
export async function playMatch(openings, player, rival) {
  const [first, second, total] = [0, 1, 2].map(() => ({ won: 0, drawn: 0, lost: 0 }))
  for (const opening of openings) {
    for (const [side, counts] of [
      [1, first],
      [2, second],
    ]) {
      const winner = await playOut(opening, side === 1 ? [player, rival] : [rival, player])
      const result = winner === null ? 'drawn' : winner === side ? 'won' : 'lost'
      counts[result]++
      total[result]++
    }
  }
  return { first, second, total }
}

export const tally = ({ won, drawn, lost }) => `${won}–${drawn}–${lost}`

/** A win is a point, and a draw half of one. */
export const score = ({ won, drawn, lost }) => `${((100 * (won + drawn / 2)) / (won + drawn + lost)).toFixed(1)}%`
