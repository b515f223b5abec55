// Matches between in-a-row players. A player is a function from a game to the move that it makes there.

/** The winner, or null, after `players` take turns from a copy of `opening`, the first of them as player 1. */
async function playOut(opening, players) {
  const game = opening.clone()
  while (game.state.status === 'playing') {
    const move = await players[game.state.turn - 1](game)
    // A peer cannot be told of a pass. It comes only when every point left is a foul.
    if (move === null) return null
    const { row, col } = move
    const result = game.play(row, col)
    if (!result.ok) throw new Error(`${result.code} at ${row}, ${col} after ${game.notation()}`)
  }
  return game.state.winner
}

/** A win is a point, and a draw half of one. */
const points = ({ won, drawn }) => won + drawn / 2

/** Plays each opening twice, with colours swapped. The counts, by colour and in all, are those of `player`. */
export async function playMatch(openings, player, rival) {
  const [first, second, total] = [0, 1, 2].map(() => ({ won: 0, drawn: 0, lost: 0 }))
  const byOpening = []
  for (const opening of openings) {
    const before = points(total)
    for (const [side, counts] of [
      [1, first],
      [2, second],
    ]) {
      const winner = await playOut(opening, side === 1 ? [player, rival] : [rival, player])
      const result = winner === null ? 'drawn' : winner === side ? 'won' : 'lost'
      counts[result]++
      total[result]++
    }
    byOpening.push((points(total) - before) / 2)
  }
  return { first, second, total, byOpening }
}

export const tally = ({ won, drawn, lost }) => `${won}–${drawn}–${lost}`

export const score = (counts) => `${((100 * points(counts)) / (counts.won + counts.drawn + counts.lost)).toFixed(1)}%`

/** The 95% margin of a score. The two games of an opening are not independent, so they count as one sample. */
export function margin(byOpening) {
  const mean = byOpening.reduce((sum, share) => sum + share, 0) / byOpening.length
  const variance = byOpening.reduce((sum, share) => sum + (share - mean) ** 2, 0) / (byOpening.length - 1)
  return (196 * Math.sqrt(variance / byOpening.length)).toFixed(1)
}
