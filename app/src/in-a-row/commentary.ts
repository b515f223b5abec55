import type { InARowState, Player } from 'gridplay'
import type { Look } from 'gridplay/boards'
import { ui } from '../ui/words'
import { otherPlayer } from './look'
import { words } from './words'

const LONGEST_OPENING = 5
const DRAWS = { agreed: 'drawAgreed', passed: 'bothPassed', repeated: 'repeated' } as const

function describeEnd(state: InARowState, { sideName, labels }: Look, you: Player | null): string {
  const { winner, endReason, winningCells, cells } = state
  const say = words.value
  if (!winner) return say[DRAWS[endReason as 'agreed'] ?? (state.boards ? 'noBoardLeft' : 'fullBoard')]
  const loser = otherPlayer(winner)
  const name = loser === you ? say.you : sideName(loser)
  const hasLostByLine = winningCells.some(({ row, col }) => cells[row]?.[col] === loser)
  const cause = hasLostByLine ? say.madeLine(name) : endReason === 'line' ? '' : labels[endReason as 'foul'](name)
  return ui.value.sentences(cause, winner === you ? say.youWin : labels.wins(sideName(winner)))
}

function describeDue(state: InARowState, { sideName, labels }: Look, you: Player | null): string[] {
  const { turn, openingPhase, nextPiece = turn, piecesLeft, moveCount } = state
  const say = words.value
  if (openingPhase === 'placing') return [say.placing((you ?? turn) === turn, sideName(nextPiece))]
  // The sides have only just been settled.
  const isNewSide = you && openingPhase === null && moveCount <= LONGEST_OPENING + 1
  return [
    isNewSide ? say.youAre(sideName(you)) : '',
    turn === you ? say.yourMove : labels.toMove(sideName(turn)),
    piecesLeft ? say.piecesLeft(piecesLeft) : '',
  ]
}

/** The state of play in a sentence or two. `you` is null where no side is the reader's alone. */
export function describePlay(state: InARowState, look: Look, you: Player | null): string {
  if (state.status !== 'playing') return describeEnd(state, look, you)
  const { turn, lastMove, cells, passed, openingPhase } = state
  if (openingPhase === 'choosing') return words.value.choosing((you ?? turn) === turn)
  const { sideName, moveName, labels } = look
  const played = lastMove ? labels.played(sideName(cells[lastMove.row]![lastMove.col]!), moveName(lastMove)) : ''
  return ui.value.sentences(
    passed ? labels.passed(sideName(otherPlayer(turn))) : played,
    ...describeDue(state, look, you),
  )
}
