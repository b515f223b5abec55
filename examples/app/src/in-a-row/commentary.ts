import type { InARowSettings, InARowState, Player } from 'gridplay'
import { moveName, otherPlayer, SIDES, skinFor } from './skin'

/** The state of play in a sentence or two. `you` is null where no side is the reader's alone. */
export function describePlay(state: InARowState, rules: InARowSettings, you: Player | null): string {
  const sides = SIDES[skinFor(rules)]
  const { winner, turn, lastMove } = state
  if (state.status === 'draw') return 'A draw: the board is full.'
  if (winner) {
    const result = winner === you ? 'You win!' : `${sides[winner]} wins!`
    return state.endReason === 'resigned' ? `${sides[otherPlayer(winner)]} resigned. ${result}` : result
  }
  const next = turn === you ? 'Your move.' : `${sides[turn]} to move.`
  return lastMove ? `${sides[otherPlayer(turn)]} played ${moveName(lastMove, rules)}. ${next}` : next
}
