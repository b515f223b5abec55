// What an in-a-row board says has happened.
import type { InARowState, Move } from 'gridplay/rules'
import { type InARowSource, isSameCell } from '../vue/input/games'
import type { Look } from './look'

/** The step between two states of one game, whoever took it, and what follows. */
export function describeChange(earlier: InARowState, state: InARowState, look: Look): string {
  const { labels: say, sideName, moveName } = look
  const { cells, lastMove, moveCount, status, turn, winner, endReason, nextPiece = turn } = state
  const isPlayed = moveCount > earlier.moveCount && lastMove
  const step = isPlayed
    ? say.played(sideName(cells[lastMove.row]![lastMove.col]!), moveName(lastMove))
    : moveCount < earlier.moveCount && state.canRedo
      ? say.takenBack
      : state.passed && turn !== earlier.turn
        ? say.passed(sideName(earlier.turn))
        : moveCount && state.starter !== earlier.starter
          ? say.swapped
          : ''
  const cause = winner && endReason !== 'line' && say[endReason as 'foul'](sideName(3 - winner))
  const next = status === 'playing' ? say.toMove(sideName(nextPiece)) : winner ? say.wins(sideName(winner)) : say.draw
  return `${cause || step} ${next}`.trim()
}

export function describeRefusal(code: string, cell: Move, game: InARowSource, look: Look): string | undefined {
  const { labels: say, sideName, moveName } = look
  if (code !== 'FORBIDDEN') return say[code as 'OCCUPIED']
  const foul = game.forbiddenMoves?.().find((point) => isSameCell(point, cell))
  return foul && say.FORBIDDEN(sideName(game.state.starter), moveName(cell), say[foul.reason])
}
