import { binding, onWasm } from '#backend'
import { integer, isAbsent } from '../checks/arguments'
import type { MinesweeperHandle } from '../backend/binding'
import { callEngine } from '../checks/error'
import { Game, savedGame, toMove, typedText } from '../game/game'
import type { Holder } from '../stores/observable'
import { randomSeed } from '../game/seed'
import { type Kind, HeldGame } from '../game/held-game'
import type { DomEvent, Move, MoveResult } from '../game/types'
import { boardFormat, boardImport, boardOptions, gameOptions, resetOptions } from './arguments'
import { program } from './program'
import { type Hint, type Probabilities, toHint, toProbabilities } from './solver'
import type {
  Cell,
  MineList,
  MinesweeperOptions,
  MinesweeperPreset,
  MinesweeperSettings,
  MinesweeperState,
  MinesweeperStats,
} from './types'

type HeldMinesweeper = HeldGame<MinesweeperHandle, MinesweeperState, MinesweeperSettings>

const KIND: Kind<MinesweeperHandle, MinesweeperState> = {
  newHandle: () => new (binding(program).MinesweeperHandle)(),
  spareHandles: [],
  // In the order of the engine's `Face::code`.
  palette: [
    ...Array.from({ length: 9 }, (_, adjacent): Cell => ({ kind: 'open', adjacent })),
    ...(['hidden', 'flagged', 'mine', 'exploded', 'wrong-flag'] as const).map((kind) => ({ kind, adjacent: 0 })),
  ].map((cell) => Object.freeze(cell)),
  describe: (grid, summary) => Object.assign(grid, JSON.parse(summary) as Omit<MinesweeperState, keyof typeof grid>),
}

function open(fill: (handle: MinesweeperHandle) => void): HeldMinesweeper {
  return new HeldGame(KIND, fill)
}

function create(options: unknown): HeldMinesweeper {
  const { seed = randomSeed(), ...rest } = gameOptions('options', options)
  return open((handle) => handle.create(JSON.stringify(rest), seed))
}

/**
 * A game of Minesweeper.
 *
 * @example
 * const game = new Minesweeper('expert')
 * game.reveal(3, 3)
 * game.state.cells[3][3] // { kind: 'open', adjacent: 0 }
 */
export class Minesweeper extends Game<MinesweeperState, MinesweeperSettings> {
  /** @internal */
  declare readonly holder: Holder<MinesweeperState, HeldMinesweeper>

  /** Starts a game from a preset or from options. By default it is a beginner's game. */
  constructor(options?: MinesweeperPreset | MinesweeperOptions)
  /** @internal */
  constructor(held: HeldMinesweeper)
  constructor(options?: unknown) {
    super(options instanceof HeldGame ? (options as HeldMinesweeper) : create(options))
    this.bindHandlers('undo', 'redo', 'reset', 'restart', 'autoplay')
  }

  /** Compiles this game's WebAssembly without blocking the page. */
  static init(): Promise<void> {
    return onWasm(() => program.prepare())
  }

  /**
   * Starts a game on given mines: text (a line per row, `*` a mine, `.` or a digit a safe cell), the bytes of an MBF
   * file, or a list. The first reveal may lose.
   */
  static fromBoard(board: string | Uint8Array | MineList, options?: { flood?: boolean }): Minesweeper {
    return new Minesweeper(open(boardImport(board, boardOptions('options', options).flood ?? true)))
  }

  /** Restores a game from `save()`, as text or parsed, on either build. */
  static load(saved: string | object): Minesweeper {
    const text = savedGame('saved', saved)
    return new Minesweeper(open((handle) => handle.load(text)))
  }

  /**
   * The chance of a mine in each cell of a position from elsewhere: an optional first line such as `30x16x99`, then a
   * line per row of `0`–`8`, `H` (hidden), `F` (flagged) and `M` or `?` (a known mine). `mines` counts all, known ones
   * too. With no count in either place, one cell in five is taken to be a mine. Throws `INVALID_BOARD` if no layout fits.
   */
  static probabilitiesOf(position: string, mines?: number): Probabilities {
    const text = typedText('position', position)
    const count = isAbsent(mines) ? undefined : integer('mines', mines)
    return toProbabilities(callEngine(() => binding(program).probabilitiesOf(text, count)))
  }

  /** @internal Names the class in stored text, where a minifier would change its own name. */
  get gameName(): string {
    return 'minesweeper'
  }

  /** An independent copy, with the history and without the subscribers. */
  clone(): Minesweeper {
    return new Minesweeper(this.read().clone())
  }

  /** Opens a cell, and floods from it if no mine is beside it. Refusals: `REVEALED`, `FLAGGED`, `GAME_OVER`, `NO_GUESS_FAILED`. */
  reveal(row: number, col: number): MoveResult {
    return this.moved(this.use().source.call((handle) => handle.reveal(integer('row', row), integer('col', col))))
  }

  /** Sets or removes a flag, which protects its cell from reveals, floods and chords. Refusals: `REVEALED`, `GAME_OVER`. */
  toggleFlag(row: number, col: number): MoveResult {
    return this.moved(this.use().source.call((handle) => handle.toggleFlag(integer('row', row), integer('col', col))))
  }

  /** Opens the other neighbours of a number that has that many flags around it. Refusals: `CANNOT_CHORD`, `GAME_OVER`. */
  chord(row: number, col: number): MoveResult {
    return this.moved(this.use().source.call((handle) => handle.chord(integer('row', row), integer('col', col))))
  }

  /** Starts a new board with the same options, from this seed or one that follows from the last. Given mines stay. */
  reset(options?: { seed?: string | number } | DomEvent): void {
    const { seed } = resetOptions('options', options)
    this.use().source.call((handle) => handle.reset(seed))
    this.outdated()
  }

  /** Starts again on the same mines, with no history. */
  restart(): void {
    this.use().source.call((handle) => handle.restart())
    this.outdated()
  }

  /** This board's seed, which is a secret; `null` after `fromBoard`. */
  get seed(): string | null {
    return JSON.parse(this.read().call((handle) => handle.seed())) as string | null
  }

  /** The first reveal, if the mines were laid around it. With `options` and `seed` it gives this board again. */
  get startCell(): Move | null {
    const index = this.read().call((handle) => handle.start())
    return index === null ? null : toMove(index, this.options.cols)
  }

  /** The secret, by flat index: -1 for a mine, else the number of mines around the cell. `null` until they are laid. */
  layout(): Int8Array | null {
    return this.read().call((handle) => handle.layout())
  }

  /** The mines as text for `fromBoard`. Throws `INVALID_BOARD` until they are laid. */
  exportBoard(format: 'text'): string
  /** The mines as an MBF file, which holds up to 255×255. Throws `INVALID_BOARD` until they are laid. */
  exportBoard(format: 'mbf'): Uint8Array
  /** The mines as text or as an MBF file. Throws `INVALID_BOARD` until they are laid. */
  exportBoard(format: 'text' | 'mbf'): string | Uint8Array
  exportBoard(format: 'text' | 'mbf'): string | Uint8Array {
    const asText = boardFormat('format', format) === 'text'
    return this.read().call((handle) => (asText ? handle.exportText() : handle.exportMbf()))
  }

  /** The chance of a mine in each cell, given what is open and the number of mines. Flags are not trusted. */
  probabilities(): Probabilities {
    return toProbabilities(this.read().call((handle) => handle.probabilities()))
  }

  /** A certain move with its reasons if there is one, else the best guess. `null` once the game has ended. */
  hint(): Hint | null {
    return toHint(this.read().call((handle) => handle.hint()))
  }

  /** Plays on to the end, seeing only what a player sees. Each of its moves is a step for `undo`. */
  autoplay(): 'won' | 'lost' {
    const won = this.use().source.call((handle) => handle.autoplay())
    if (won !== null) this.outdated()
    return (won ?? this.state.status === 'won') ? 'won' : 'lost'
  }

  /** 3BV and other figures; `null` until the game ends, as they tell about hidden cells. */
  stats(): MinesweeperStats | null {
    return JSON.parse(this.read().call((handle) => handle.stats())) as MinesweeperStats | null
  }
}
