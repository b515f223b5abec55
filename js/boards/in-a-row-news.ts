// What an in-a-row board says has happened.
import type { InARowState, Move } from 'gridplay/rules'
import { type InARowSource, isSameCell } from '../vue/input/games'
import type { Look } from './look'

/** The step between two states of one game, whoever took it, and what follows. */
export function describeChange(earlier: InARowState, state: InARowState, look: Look): string {
  const { labels: say, sideName, moveName } = look
  const { cells, lastMove, moveCount, status, turn, winner, endReason, openingPhase, winningCells } = state
  const ownerOf = ({ row, col }: Move) => cells[row]![col]!
  const isPlayed = moveCount > earlier.moveCount && lastMove
  const step = isPlayed
    ? say.played(sideName(ownerOf(lastMove)), moveName(lastMove))
    : moveCount < earlier.moveCount && state.canRedo
      ? say.takenBack
      : state.passed && turn !== earlier.turn
        ? say.passed(sideName(earlier.turn))
        : moveCount && state.starter !== earlier.starter
          ? say.swapped
          : ''
  const isOwnLine = winningCells.some((cell) => ownerOf(cell) === winner)
  const cause = winner && !isOwnLine && say[endReason as 'foul'](sideName(3 - winner))
  const due = openingPhase === 'choosing' ? say.choosing : say[openingPhase ?? 'toMove'](sideName(state.nextPiece ?? turn))
  return `${cause || step} ${status === 'playing' ? due : winner ? say.wins(sideName(winner)) : say.draw}`.trim()
}

export function describeRefusal(code: string, cell: Move, game: InARowSource, look: Look): string | undefined {
  const { labels: say, sideName, moveName } = look
  if (code !== 'FORBIDDEN') return say[code as 'OCCUPIED']
  const foul = game.forbiddenMoves?.().find((point) => isSameCell(point, cell))
  return foul && say.FORBIDDEN(sideName(game.state.starter), moveName(cell), say[foul.reason])
}
