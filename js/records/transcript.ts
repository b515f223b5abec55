// A game as a file tells it, before any rule is checked.
import type { InARowOptions, Move, Size } from 'gridplay'

export const BLACK = 0
export const WHITE = 1
export type Colour = typeof BLACK | typeof WHITE
export const COLOURS = ['Black', 'White'] as const

export function other(colour: Colour): Colour {
  return colour === BLACK ? WHITE : BLACK
}

export interface Stone extends Move {
  colour: Colour
}

export interface Ply {
  colour: Colour
  /** `null` for a pass. */
  move: Move | null
}

export interface Result {
  /** `null` for a draw. */
  winner: Colour | null
  /** How the game ended, if not on the board. */
  reason?: 'resigned' | 'timeout' | 'abandoned' | 'agreed'
}

/** A part of a file, with its offset in the text. */
export type Placed<T> = T & { at: number }

/** What holds where the file is silent, and whether the caller has chosen the rules in its stead. */
export interface Reading {
  size: Size
  hasPreset: boolean
}

export interface Transcript {
  size: Placed<Size>
  /** What the file says of the other options. */
  options: InARowOptions
  setUp: Stone[]
  /** Who moves first, if the file says. */
  turn?: Colour
  plies: Placed<Ply>[]
  result?: Placed<Result>
}

/** What is wrong at an offset of the text. Its line is only counted if it comes to an error. */
export class Fault extends Error {
  constructor(
    readonly at: number,
    cause: string,
  ) {
    super(cause)
  }
}
