import { binding, onWasm } from '#backend'
import { integer, invalid, isAbsent } from '../../core/arguments'
import type { MinesweeperHandle } from '../../runtime/binding'
import { callEngine } from '../../core/error'
import { Game, savedGame, toMove, typedText } from '../../core/game'
import type { Hidden } from '../../core/observable'
import { type Moved, toMoveResult } from '../../core/move-result'
import { randomSeed } from '../../core/seed'
import { type Kind, HeldGame } from '../../core/held-game'
import { newGame, verify } from '../../core/recording'
import { Replay } from '../../core/replay'
import type { DomEvent, Move, MoveResult, Recording, Verification } from '../../core/types'
import { ask } from '../../runtime/jobs/queue'
import { boardFormat, boardImport, boardOptions, gameOptions, layOptions, markNumber, resetOptions } from './arguments'
import { CELLS } from './faces'
import { program } from './program'
import { type MinesweeperReviewedMove, type MinesweeperReviewOptions, review } from './review'
import { type Hint, type Probabilities, toHint, toProbabilities } from './solver'
import type {
  Mark,
  MinesweeperBoard,
  MinesweeperBoardOptions,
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
  palette: CELLS,
  describe(grid, json) {
    const summary = JSON.parse(json) as Omit<MinesweeperState, keyof typeof grid>
    Object.freeze(summary.startCell)
    return Object.assign(grid, summary)
  },
}

function open(fill: (handle: MinesweeperHandle) => void): HeldMinesweeper {
  return new HeldGame(KIND, fill)
}

function create({ seed, ...rest }: ReturnType<typeof gameOptions>): HeldMinesweeper {
  return open(newGame(rest, (handle, json) => handle.create(json, seed ?? randomSeed(), seed !== undefined)))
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
  declare readonly hidden: Hidden<MinesweeperState, HeldMinesweeper>

  /** Starts a game from a preset or from options. By default it is a beginner's game. */
  constructor(options?: MinesweeperPreset | MinesweeperOptions)
  /** @internal */
  constructor(held: HeldMinesweeper)
  constructor(options?: unknown) {
    super(options instanceof HeldGame ? (options as HeldMinesweeper) : create(gameOptions('options', options)))
    this.bindHandlers('undo', 'redo', 'reset', 'restart', 'autoplay', 'pause', 'resume')
  }

  /** Compiles this game's WebAssembly without blocking the page. */
  static init(): Promise<void> {
    return onWasm(() => program.prepare())
  }

  /** Starts a game on given mines. The first reveal may lose. */
  static fromBoard(board: MinesweeperBoard, options?: MinesweeperBoardOptions): Minesweeper {
    return new Minesweeper(open(newGame(boardOptions('options', options), boardImport(board))))
  }

  /** Restores a game from `save()`, as text or parsed, on either build. */
  static load(saved: string | object): Minesweeper {
    const text = savedGame('saved', saved)
    return new Minesweeper(open((handle) => handle.load(text)))
  }

  /** Shows a `recording()`, as text or parsed, from its beginning. Throws `INVALID_SAVE` if it breaks the rules. */
  static replay(recording: Recording | string): Replay<MinesweeperState, MinesweeperSettings> {
    return new Replay(KIND, recording)
  }

  /**
   * Plays a `recording()` on the `expected` board: that of options with a seed, or of a game, as from `fromBoard`. It
   * trusts nothing in the recording but its times, and only a fault in `expected` throws.
   */
  static verify(
    recording: unknown,
    expected: MinesweeperOptions | Minesweeper,
  ): Verification<MinesweeperState['status']> {
    return verify(recording, expected instanceof Minesweeper && expected, () => {
      const options = gameOptions('expected', expected)
      if (options.seed === undefined) throw invalid('expected', 'options with a seed, or a game', expected)
      return new Minesweeper(create(options))
    })
  }

  /**
   * The chance of a mine in each cell of a position from elsewhere: an optional first line such as `30x16x99`, then a
   * line per row of `0`–`8`, `H` (hidden), `F` (flagged), `Q` (questioned) and `M` or `?` (a known mine). `mines` counts
   * all, known ones too. With no count in either place, one cell in five is taken to be a mine. Throws
   * `INVALID_BOARD` if no layout fits.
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

  /**
   * Opens a cell, and floods from it if no mine is beside it. While nothing is open and `state.startCell` is set, it
   * opens that cell instead, flagged or not. Refusals: `REVEALED`, `FLAGGED`, `GAME_OVER`, `NO_GUESS_FAILED`.
   */
  reveal(row: number, col: number): MoveResult {
    return this.moved(this.use().source.call((handle) => handle.reveal(integer('row', row), integer('col', col))))
  }

  /** Removes a flag, or sets one in place of any question mark. Refusals: `REVEALED`, `GAME_OVER`. */
  toggleFlag(row: number, col: number): MoveResult {
    return this.moved(this.use().source.call((handle) => handle.toggleFlag(integer('row', row), integer('col', col))))
  }

  /** Opens the other neighbours of a number that has that many flags around it. Refusals: `CANNOT_CHORD`, `GAME_OVER`. */
  chord(row: number, col: number): MoveResult {
    return this.moved(this.use().source.call((handle) => handle.chord(integer('row', row), integer('col', col))))
  }

  /** Gives a closed cell a mark. If it has that one, nothing changes. Refusals: `REVEALED`, `GAME_OVER`. */
  setMark(row: number, col: number, mark: Mark): MoveResult {
    const moved = this.use().source.call((handle) =>
      handle.setMark(integer('row', row), integer('col', col), markNumber('mark', mark)),
    )
    return moved === '' ? toMoveResult(moved) : this.moved(moved)
  }

  /** Goes from no mark to a flag, to a question mark, and back to none. Refusals: `REVEALED`, `GAME_OVER`. */
  cycleMark(row: number, col: number): MoveResult {
    return this.moved(this.use().source.call((handle) => handle.cycleMark(integer('row', row), integer('col', col))))
  }

  /** Flags the neighbours of a number that has exactly that many closed ones. Refusals: `CANNOT_CHORD`, `GAME_OVER`. */
  flagChord(row: number, col: number): MoveResult {
    return this.moved(this.use().source.call((handle) => handle.flagChord(integer('row', row), integer('col', col))))
  }

  /** The up to eight cells that touch a cell, from the top left. */
  neighbours(row: number, col: number): Move[] {
    const json = this.use().source.call((handle) => handle.neighbours(integer('row', row), integer('col', col)))
    return (JSON.parse(json) as number[]).map((index) => toMove(index, this.options.cols))
  }

  /**
   * Lays the mines that a first reveal of this cell would, off the calling thread, and opens nothing. Mines that are
   * laid stay. Refusals: `FLAGGED`, `NO_GUESS_FAILED`, and `GAME_OVER` if `reset()` has begun another board meanwhile.
   */
  async layMines(row: number, col: number, options?: { signal?: AbortSignal }): Promise<MoveResult> {
    const numbers = [integer('row', row), integer('col', col)]
    const { signal } = layOptions('options', options)
    const { source } = this.use()
    const take = (found: string): Moved => source.call((handle) => handle.takeMines(row, col, found))
    const lacksMines = (): boolean => source.call((handle) => handle.lacksMines(row, col))
    const seed = (): string => source.call((handle) => handle.seed())
    if (signal?.aborted) throw signal.reason
    if (!lacksMines()) return toMoveResult(take(''))
    const [board, saved] = [seed(), source.call((handle) => handle.save())]
    const found = await ask({ task: 'layMines', saved, numbers, compile: () => program.compile() }, { signal })
    if (seed() !== board) return toMoveResult('GAME_OVER')
    return lacksMines() ? this.moved(take(found)) : toMoveResult(take(''))
  }

  /**
   * Starts a new board with the same options: from this seed, from one that follows from a seed that was given before,
   * or else from a secure random one. After `fromBoard` the mines stay, unless a seed is given. Where they are sure to
   * stay, a recording notes a `restart`.
   */
  reset(options?: { seed?: string | number } | DomEvent): void {
    const { seed } = resetOptions('options', options)
    this.use().source.call((handle) => handle.reset(seed, handle.drawsSeeds() ? randomSeed() : ''))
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

  /** The cell that the mines were laid around, if any. With `options` and `seed` it gives this board again. */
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

  /** A verdict on each reveal and chord that is not undone, worked out off the calling thread. It changes nothing. */
  async review(options?: MinesweeperReviewOptions | DomEvent): Promise<MinesweeperReviewedMove[]> {
    return review(this.save(), this.options.cols, options)
  }

  /** 3BV and other figures; `null` until the game ends, as they tell about hidden cells. */
  stats(): MinesweeperStats | null {
    return JSON.parse(this.read().call((handle) => handle.stats())) as MinesweeperStats | null
  }
}
