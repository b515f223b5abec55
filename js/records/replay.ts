// Plays what a file tells, so that the engine judges every move.
import { InARow, type InARowOptions, type Player } from 'gridplay'
import { GameError } from '../core/error'
import { lackOf } from './played'
import {
  BLACK,
  colourOf,
  COLOURS,
  Fault,
  other,
  type Placed,
  playerOf,
  type Result,
  type Transcript,
} from './transcript'

const REFUSALS: Record<string, string | undefined> = {
  GAME_OVER: 'the game is over; it may have been played under other rules',
  OCCUPIED: 'the point is occupied',
  FLOATING: 'the piece has nothing under it',
  WRONG_BOARD: 'the point is in another small board than the one to play in',
  FORBIDDEN: "it is a foul; read a game that ends in one with fouls: 'lose'",
}

/** Blames a place in the file for what the engine throws. */
function blaming<T>(at: number, call: () => T): T {
  try {
    return call()
  } catch (error) {
    throw error instanceof GameError ? new Fault(at, error.message) : error
  }
}

export function replay(transcript: Transcript, chosen: InARowOptions): InARow {
  const { size, plies, result } = transcript
  const game = blaming(size.at, () => start(transcript, chosen))
  const lack = lackOf(game)
  if (lack) throw (game.dispose(), new Fault(size.at, `SGF and PSQ cannot hold ${lack}`))
  let turn = (transcript.turn ??= colourOf(game.state.turn, game.state.starter))
  for (const [index, { colour, move, at }] of plies.entries()) {
    if (colour !== turn)
      throw new Fault(at, `move ${index + 1} is ${COLOURS[colour]}'s, but ${COLOURS[turn]} is to move`)
    const moved = blaming(at, () => (move ? game.play(move.row, move.col) : game.pass()))
    if (!moved.ok) throw new Fault(at, `move ${index + 1} is refused: ${REFUSALS[moved.code] ?? moved.code}`)
    turn = other(turn)
  }
  if (result) finish(game, result)
  return game
}

function start({ size: { rows, cols }, options: stated, setUp, turn }: Transcript, chosen: InARowOptions): InARow {
  const options: InARowOptions = { preset: 'gomoku', ...stated, ...chosen, rows, cols }
  if (setUp.length === 0 && (turn ?? BLACK) === BLACK) return new InARow(options)
  const black = options.firstPlayer ?? 1
  const cells = Array.from({ length: rows }, () => Array<0 | Player>(cols).fill(0))
  for (const { row, col, colour } of setUp) cells[row]?.splice(col, 1, playerOf(colour, black))
  return InARow.fromBoard(options, cells, turn === undefined ? {} : { turn: playerOf(turn, black) })
}

/** Ends a game as its result says, unless the board has ended it. Then the two must agree. */
function finish(game: InARow, { winner, reason, at }: Placed<Result>): void {
  const { state } = game
  if (state.status !== 'playing') {
    if (state.winner === (winner === null ? null : playerOf(winner, state.starter))) return
    throw new Fault(at, 'the moves lead to another result than this; the game may have been played under other rules')
  }
  if (winner === null) return void game.agreeDraw()
  const loser = playerOf(other(winner), state.starter)
  if (reason === 'resigned') game.resign(loser)
  else if (reason === 'timeout' || reason === 'abandoned') game.forfeit(loser, reason)
}
