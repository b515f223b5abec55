import type { InARowState, Player } from 'gridplay'
import type { Look } from 'gridplay/boards'
import { ui } from '../ui/words'
import { otherPlayer } from './look'
import { words } from './words'

/** The state of play in a sentence or two. `you` is null where no side is the reader's alone. */
export function describePlay(state: InARowState, { sideName, moveName, labels }: Look, you: Player | null): string {
  const { winner, turn, lastMove, endReason } = state
  const { sentences } = ui.value
  const say = words.value
  if (endReason === 'agreed') return say.drawAgreed
  if (state.status === 'draw') return endReason === 'passed' ? say.bothPassed : say.fullBoard
  if (winner) {
    const loser = otherPlayer(winner)
    const cause = endReason === 'line' ? '' : labels[endReason as 'foul'](loser === you ? say.you : sideName(loser))
    return sentences(cause, winner === you ? say.youWin : labels.wins(sideName(winner)))
  }
  const mover = sideName(otherPlayer(turn))
  const last = state.passed ? labels.passed(mover) : lastMove ? labels.played(mover, moveName(lastMove)) : ''
  return sentences(last, turn === you ? say.yourMove : labels.toMove(sideName(turn)))
}
