import type { InARowState, Player } from 'gridplay'
import { ui } from '../ui/words'
import { otherPlayer, type Look } from './look'
import { words } from './words'

/** The state of play in a sentence or two. `you` is null where no side is the reader's alone. */
export function describePlay(state: InARowState, { sideName, moveName }: Look, you: Player | null): string {
  const { winner, turn, lastMove, endReason } = state
  const { sentences } = ui.value
  const say = words.value
  if (endReason === 'agreed') return say.drawAgreed
  if (state.status === 'draw') return endReason === 'passed' ? say.bothPassed : say.fullBoard
  if (winner) {
    const loser = otherPlayer(winner)
    const cause = say.losses[endReason ?? '']?.(loser === you ? say.you : sideName(loser)) ?? ''
    return sentences(cause, winner === you ? say.youWin : say.wins(sideName(winner)))
  }
  const mover = sideName(otherPlayer(turn))
  const last = state.passed ? say.passed(mover) : lastMove ? say.played(mover, moveName(lastMove)) : ''
  return sentences(last, turn === you ? say.yourMove : say.toMove(sideName(turn)))
}
