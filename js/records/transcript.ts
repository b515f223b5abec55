// A game as a file tells it, before any rule is checked.
import type { InARowOptions, Move, Player, Size } from 'gridplay'
import type { RecordInfo } from './types'

export const BLACK = 0
export const WHITE = 1
export type Colour = typeof BLACK | typeof WHITE
export const COLOURS = ['Black', 'White'] as const

export function other(colour: Colour): Colour {
  return colour === BLACK ? WHITE : BLACK
}

export function colourOf(player: Player, black: Player): Colour {
  return player === black ? BLACK : WHITE
}

export function playerOf(colour: Colour, black: Player): Player {
  return colour === BLACK ? black : ((3 - black) as Player)
}

export interface Stone extends Move {
  colour: Colour
}

export interface Ply {
  colour: Colour
  /** `null` for a pass. */
  move: Move | null
}

export const isSameMove = (one: Pick<Ply, 'move'>, another?: Pick<Ply, 'move'>): boolean =>
  one.move?.row === another?.move?.row && one.move?.col === another?.move?.col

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

/** One value of an SGF property. */
export interface Property {
  name: string
  /** As the file has it, escapes included, since only its reader knows what `\:` means in an unknown property. */
  raw: string
  /** Whether it goes on the list of the one before, as `[bb]` does in `AB[aa][bb]`. */
  isListed?: boolean
  at: number
}

export interface SgfNode {
  properties: Property[]
  /** The first is the main line. */
  children: SgfNode[]
}

/** A line of PSQ. */
export interface Line {
  text: string
  /** What stands between the commas. */
  fields: string[]
  /** Whether it starts with a quote, which `text` leaves out. */
  isQuoted: boolean
  at: number
}

/** What a PSQ file holds beside its moves. */
export interface PsqNotes {
  info: RecordInfo
  /** The players' levels, as in the header. */
  levels: string
  /** The name of the tournament's rules. */
  rules: string
  /** For each move, and for a last one that was illegal, as written. */
  moves: Line[]
  /** The lines after the moves: the names, and from the first number on the codes. */
  names: Line[]
  codes: Line[]
}

export interface Transcript {
  size: Placed<Size>
  /** What the file says of the other options. */
  options: InARowOptions
  setUp: Stone[]
  /** Who moves first. Where the file does not say, `replay` takes it from the stones. */
  turn?: Colour
  plies: Placed<Ply>[]
  result?: Placed<Result>
  /** All that the file holds of the game, for each format. */
  tree?: SgfNode
  psq?: PsqNotes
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
