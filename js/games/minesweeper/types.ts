import type { Grid, Move, RecordSetting, Size, Timed } from '../../core/types'

/** 9×9 with 10 mines, 16×16 with 40, or 16×30 with 99. */
export type MinesweeperPreset = 'beginner' | 'intermediate' | 'expert'

/**
 * What the first reveal is promised.
 *
 * - `any`: nothing. The mines are laid at once.
 * - `safe`: no mine under it.
 * - `opening`: no mine under or beside it, or only `safe` where the mines would not fit.
 */
export type FirstClick = 'any' | 'safe' | 'opening'

/** The options in force in a game of Minesweeper. */
export interface MinesweeperSettings extends Size, RecordSetting {
  /** From 0 to one less than the number of cells. */
  readonly mines: number
  /** What the first reveal is promised. Default: `'opening'`. */
  readonly firstClick: FirstClick
  /** Whether a cell with no mine beside it opens its neighbours. Default: `true`. */
  readonly flood: boolean
  /** Whether logic alone can finish the board from the first reveal. Default: `false`. */
  readonly noGuess: boolean
  /** `open`: every safe cell is open. `open-and-flag`: every mine is flagged too. Default: `'open'`. */
  readonly win: 'open' | 'open-and-flag'
  /** What a flag stops. `protect`: a reveal and a flood. `soft`: only a reveal. `mark`: neither. Default: `'protect'`. */
  readonly flags: 'protect' | 'soft' | 'mark'
  /** Lays the mines at once, as a first reveal of this cell would, and opens nothing. */
  readonly start?: Move
}

/** How to set up a game of Minesweeper, with up to 4,194,304 cells. What is left out comes from the preset. */
export type MinesweeperOptions = { -readonly [Key in keyof MinesweeperSettings]?: MinesweeperSettings[Key] } & {
  /** Default: `'beginner'`. */
  preset?: MinesweeperPreset
  /** With the options and the first reveal, it decides the mines. `42` equals `'42'`. Default: a secure random one. */
  seed?: string | number
}

/** The options that count on given mines. */
export type MinesweeperBoardOptions = Pick<MinesweeperOptions, 'flood' | 'win' | 'flags' | 'record'>

/** Text (a line per row, `*` a mine, `.` or a digit a safe cell), the bytes of an MBF file, or a list. */
export type MinesweeperBoard = string | Uint8Array | ArrayBuffer | MineList

/** What a player can leave on a closed cell. */
export type Mark = 'flag' | 'question' | 'none'

/** A board given by its mines. */
export interface MineList extends Size {
  /** The flat index of each mine. */
  readonly mineIndexes: readonly number[]
}

/** How a cell looks. Equal cells are one shared object. */
export interface Cell {
  /** `mine`, `exploded` and `wrong-flag` appear only after a loss. */
  readonly kind: 'hidden' | 'flagged' | 'open' | 'mine' | 'exploded' | 'wrong-flag'
  /** The number of mines around an open cell; 0 for every other. */
  readonly adjacent: number
  /** Set on a `hidden` cell with a question mark, which protects nothing. */
  readonly questioned?: true
}

/** What the player sees. Until the game ends, it tells nothing about hidden cells. */
export interface MinesweeperState extends Grid<Cell>, Timed {
  /** The number of mines on the board. */
  readonly mines: number
  /** Mines less flags, which may be negative. */
  readonly minesLeft: number
  /** `ready` until a cell is open. */
  readonly status: 'ready' | 'playing' | 'won' | 'lost'
  /** The cell that the mines were laid around. While `status` is `ready`, any reveal opens this one. */
  readonly startCell: Move | null
  /** Whether `undo()` would succeed. */
  readonly canUndo: boolean
  /** Whether `redo()` would succeed. */
  readonly canRedo: boolean
}

/** The figures of a finished game. */
export interface MinesweeperStats {
  /** 3BV, the fewest reveals that clear the board: one for each opening, and one for each number that borders none. */
  readonly bbbv: number
  /** The part of the 3BV that the player opened. */
  readonly bbbvSolved: number
  /** Connected areas of cells with no mine beside them. */
  readonly openings: number
  /** Reveals, marks and chords, without those refused or undone. */
  readonly clicks: number
}
