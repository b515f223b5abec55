import type { Move } from 'gridplay'

/** What a file says of a game, as text. A field that it lacks is left out. */
export interface RecordInfo {
  black?: string
  white?: string
  blackRank?: string
  whiteRank?: string
  /** The game's title. */
  name?: string
  event?: string
  round?: string
  date?: string
  place?: string
  /** As SGF has it, such as `B+R`. */
  result?: string
  /** On the game as a whole. It may have several lines. */
  comment?: string
}

/** A position in a file's tree. */
export interface RecordNode {
  /** The move that leads here. It is `null` for the root, a pass, and a node that holds only words or signs. */
  readonly move: Move | null
  readonly comment: string | null
  /** The main line first, then the variations. */
  readonly children: readonly RecordNode[]
  /** Present if a pass leads here. */
  readonly pass?: true
  /** Present where a variation cannot be followed by moves: it sets up stones, or moves out of turn or off the board. */
  readonly unplayable?: true
}

/** The file that a game was read from. */
export interface GameRecord {
  readonly info: Readonly<RecordInfo>
  readonly root: RecordNode
}
