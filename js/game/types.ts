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

/** A cell, counted from 0 from the top left. Its flat index is `row * cols + col`. */
export interface Move {
  readonly row: number
  readonly col: number
}

/** Why the rules refuse a move. */
export type Refusal =
  | 'GAME_OVER'
  | 'OCCUPIED'
  | 'COLUMN_FULL'
  | 'FLOATING'
  | 'FORBIDDEN'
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
