import type { Move } from 'gridplay/rules'
import { type InARowSource, isSameCell } from './games'
import type { Moves } from './input'

/** The legal move that a press on a cell means: with gravity, the one in its column. */
export function landing(game: InARowSource, { row, col }: Move): Move | undefined {
  const { gravity } = game.options
  return game.legalMoves?.().find((move) => move.col === col && (gravity || move.row === row))
}

export const IN_A_ROW_MOVES: Moves<InARowSource> = {
  isPlayable: (game) => !!game.play && game.state.status === 'playing',

  bar(game) {
    const isOthers = game.seat === undefined ? game.isComputersTurn?.() : game.seat !== game.state.turn
    return isOthers ? 'NOT_YOUR_TURN' : undefined
  },

  make(game, pressed, gesture, { aim, pending }) {
    const move = game.options.gravity || gesture === 'unsure' ? landing(game, pressed) : pressed
    aim.value = move && gesture === 'unsure' && !isSameCell(aim.value, move) ? move : null
    if (aim.value) return undefined
    const answer = game.options.gravity && game.drop ? game.drop(pressed.col) : game.play!(pressed.row, pressed.col)
    if ('then' in answer) pending.value = move ?? null
    return [move ?? pressed, answer]
  },
}
