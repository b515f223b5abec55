import { InARow } from 'gridplay'

export const MISERE = { preset: 'tic-tac-toe', variant: 'misere' }
export const SWAP2 = { preset: 'gomoku', opening: 'swap2' }

/** The presets, and each rule on boards where random play meets its corners. */
export const RULES = [
  MISERE,
  { variant: 'misere', rows: 4, cols: 5, winLength: 3, gravity: true, overline: 'ignored' },
  { preset: 'vanishing-tic-tac-toe' },
  { variant: 'vanishing', rows: 1, cols: 5, winLength: 2, firstPlayer: 2 },
  { preset: 'caro', rows: 7, cols: 7, winLength: 3 },
  { preset: 'caro', rows: 2, cols: 12, winLength: 3, overline: 'wins' },
  { preset: 'connect6', rows: 6, cols: 7, firstPlayer: 2 },
  { variant: 'connect6', rows: 5, cols: 5, winLength: 4, gravity: true },
  { preset: 'ultimate-tic-tac-toe' },
  { ...SWAP2, rows: 5, cols: 6 },
  { preset: 'caro', opening: 'swap2', rows: 2, cols: 8, firstPlayer: 2 },
]

/** Makes a move as `bestMove` gives it, in a game or a room. */
export const make = (game, move) => (typeof move === 'string' ? game[move]() : game.play(move.row, move.col))

/** A game of random pieces, to its end or to so many. */
export function randomGame(options, dice, most = Infinity) {
  const game = new InARow(options)
  while (game.state.status === 'playing' && game.state.moveCount < most) make(game, dice.pick(game.legalMoves()))
  return game
}
