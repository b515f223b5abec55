/** The size of a board. */
export interface Size {
  /** The height. */
  readonly rows: number
  /** The width. */
  readonly cols: number
}

/** A board and what is on it. */
export interface Grid<Cell = unknown> extends Size {
  /** `cells[row][col]`, from the top left. */
  readonly cells: readonly (readonly Cell[])[]
}

/** What every game's state says of its clock. */
export interface Timed {
  /** Whether `pause()` has stopped the clock. Always `false` without `record`. */
  readonly paused: boolean
}

/** The option that every game has. */
export interface RecordSetting {
  /** Whether the game keeps a clock and a recording. Default: `false`. */
  readonly record: boolean
}

/** A call with the game clock's reading in ms, such as `[1950, 'reveal', 4, 11]` or `[2400, 'undo', 1]`. */
export type Attempt = [ms: number, name: string, ...numbers: number[]]

/** One board or round as it was played, in plain JSON. It holds a game's secrets. */
export interface Recording {
  format: 'gridplay-recording'
  version: number
  /** The game before the first attempt, as in a save. */
  game: object
  /** In order, refused and undone ones too. */
  attempts: Attempt[]
  /** Set if the game went on past the limit of a recording. */
  truncated?: boolean
}

/** What a recording shows on the expected board, or why it was not played there by the rules. */
export type Verification<Status extends string = string, Ending = unknown> =
  | (Ending & {
      readonly ok: true
      /** Where the game stands after the last attempt. */
      readonly status: Status
      /** The time of the last attempt, from the first reveal or piece and without pauses. */
      readonly timeMs: number
      /** Attempts at a move, refused and undone ones too. */
      readonly clicks: number
      /** Calls of `undo` and `restart` that took something back. */
      readonly undos: number
      /** How often the clock was paused. */
      readonly pauses: number
      /** Whether `autoplay` moved. */
      readonly assisted: boolean
    })
  | { readonly ok: false; readonly reason: string }

/** A cell, counted from 0 from the top left. Its flat index is `row * cols + col`. */
export interface Move {
  readonly row: number
  readonly col: number
}

/** One step of a game's history. */
export interface Step extends Partial<Move> {
  /** `play` is a drop too, and `mark` any change to a flag or a question mark. */
  readonly kind:
    'play' | 'pass' | 'resign' | 'forfeit' | 'agreeDraw' | 'swap' | 'defer' | 'reveal' | 'chord' | 'mark' | 'flagChord'
  /** Who played, passed, chose, resigned or forfeited. */
  readonly player?: 1 | 2
  /** Whether it is taken back, and can be redone. */
  readonly undone: boolean
}

/** Why the rules refuse a move. */
export type Refusal =
  | 'GAME_OVER'
  | 'NOT_YOUR_TURN'
  | 'OCCUPIED'
  | 'COLUMN_FULL'
  | 'FLOATING'
  | 'FORBIDDEN'
  | 'WRONG_BOARD'
  | 'WRONG_PHASE'
  | 'REVEALED'
  | 'FLAGGED'
  | 'CANNOT_CHORD'
  | 'NO_GUESS_FAILED'
  | 'NOTHING_TO_UNDO'
  | 'NOTHING_TO_REDO'

/** What a move changed, or why it was refused, in which case nothing changed. */
export type MoveResult<Code extends string = Refusal> =
  | {
      readonly ok: true
      /** The flat indexes of the cells that look different, in ascending order. */
      readonly changed: readonly number[]
    }
  | { readonly ok: false; readonly code: Code }

/** How far a review has come. */
export interface Progress {
  /** The moves that are judged. */
  readonly done: number
  /** All the moves. */
  readonly total: number
}

/** What a front end passes to an event handler. In place of an optional argument, it counts as absent. */
export interface DomEvent {
  preventDefault(): void
}
