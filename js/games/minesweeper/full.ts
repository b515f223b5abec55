import { binding } from '#backend'
import packed from '#wasm/minesweeper'
import { integer, invalid, isAbsent, record } from '../../core/arguments'
import { callEngine } from '../../core/error'
import { loading, starting } from '../../core/game'
import { type Moved, toMoveResult } from '../../core/move-result'
import { verify } from '../../core/recording'
import { Replay } from '../../core/replay'
import type { DomEvent, MoveResult, Recording, Verification } from '../../core/types'
import { fromValue, type MinesweeperHandle } from '../../runtime/binding'
import { signal } from '../../runtime/jobs/arguments'
import { ask } from '../../runtime/jobs/queue'
import { type Counter, readPosition } from '../../text/minefield'
import { boardOptions, creating, gameOptions } from './arguments'
import { boardFormat, boardImport } from './files'
import { type MinesweeperReviewedMove, type MinesweeperReviewOptions, review } from './review'
import { type Hint, type Probabilities, toHint, toProbabilities } from './solver'
import type {
  MinesweeperBoard,
  MinesweeperBoardOptions,
  MinesweeperOptions,
  MinesweeperPreset,
  MinesweeperSettings,
  MinesweeperState,
} from './types'
import { HeldGame, type Fill, type Kind } from '../../core/held-game'
import { bindHandlers, type Hidden } from '../../core/observable'
import { Program } from '../../runtime/program'
import { AnyMinesweeper, HANDLERS, type HeldMinesweeper, LOOK } from './rules'
import { initOptions, prepare } from '../../runtime/init'
import type { InitOptions } from '../../runtime/types'

/** The rules with the solver, since hints and no-guess boards are synchronous. Jobs run on it too. */
const program = new Program('minesweeper', packed)
const KIND: Kind<MinesweeperHandle, MinesweeperState> = {
  ...LOOK,
  newHandle: () => new (binding(program).MinesweeperHandle)(),
  spareHandles: [],
}

const open = (fill: Fill<MinesweeperHandle>): HeldMinesweeper<MinesweeperHandle> => new HeldGame(KIND, fill)

const countMines: Counter = (list) => {
  const game = Minesweeper.fromBoard(list)
  const counts = game.layout()!
  game.dispose()
  return counts
}

const layOptions = record({ signal })

/**
 * A game of Minesweeper.
 *
 * @example
 * const game = new Minesweeper('expert')
 * game.reveal(3, 3)
 * game.state.cells[3][3] // { kind: 'open', adjacent: 0 }
 */
export class Minesweeper extends AnyMinesweeper {
  /** @internal */
  declare readonly hidden: Hidden<MinesweeperState, HeldMinesweeper<MinesweeperHandle>>

  /** Starts a game from a preset or from options. By default it is a beginner's game. */
  constructor(options?: MinesweeperPreset | MinesweeperOptions)
  /** @internal */
  constructor(held: HeldMinesweeper)
  constructor(options?: unknown) {
    super(options instanceof HeldGame ? (options as HeldMinesweeper) : open(creating(gameOptions('options', options))))
  }

  /** Compiles this game's WebAssembly without blocking the page. */
  static async init(options?: InitOptions | DomEvent): Promise<void> {
    await prepare(program, initOptions('options', options))
  }

  /** Starts a game on given mines. The first reveal may lose. */
  static fromBoard(board: MinesweeperBoard, options?: MinesweeperBoardOptions): Minesweeper {
    return new Minesweeper(open(starting(boardOptions('options', options), boardImport(board, countMines))))
  }

  /** Restores a game from `save()`, as text or parsed, on either build. */
  static load(saved: string | object): Minesweeper {
    return new Minesweeper(open(loading(saved)))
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
    expected: MinesweeperOptions | AnyMinesweeper,
  ): Verification<MinesweeperState['status']> {
    return verify(recording, expected, Minesweeper, () => {
      const options = gameOptions('expected', expected)
      if (options.seed === undefined) throw invalid('expected', 'options with a seed, or a game', expected)
      return new Minesweeper(open(creating(options)))
    })
  }

  /**
   * The chance of a mine in each cell of a position from elsewhere: an optional first line such as `30x16x99`, then a
   * line per row of `0`–`8`, `H` (hidden), `F` (flagged), `Q` (questioned) and `M` or `?` (a known mine). `mines` counts
   * all, known ones too. With no count in either place, one cell in five is taken to be a mine. Throws
   * `INVALID_BOARD` if no layout fits.
   */
  static probabilitiesOf(position: string, mines?: number): Probabilities {
    const { rows, cols, cells, mines: stated } = readPosition(position, countMines)
    const count = isAbsent(mines) ? stated : integer('mines', mines)
    return toProbabilities(callEngine(() => binding(program).probabilitiesOf(rows, cols, cells, count)))
  }

  clone(): Minesweeper {
    return new Minesweeper(this.read().clone())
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
    if (signal?.aborted) throw signal.reason
    if (!lacksMines()) return toMoveResult(take(''))
    const [board, saved] = [this.seed, this.save()]
    const [found] = fromValue<[string]>(
      await ask({ task: 'layMines', saved, numbers, program: () => program }, { signal }),
    )
    if (this.seed !== board) return toMoveResult('GAME_OVER')
    return lacksMines() ? this.moved(take(found)) : toMoveResult(take(''))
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
    return toHint(
      this.read().call((handle) => handle.hint()),
      this,
    )
  }

  /** Plays on to the end, seeing only what a player sees. Each of its moves is a step for `undo`. */
  autoplay(): 'won' | 'lost' {
    const won = this.use().source.call((handle) => handle.autoplay())
    if (won !== null) this.outdated(undefined, true)
    return (won ?? this.state.status === 'won') ? 'won' : 'lost'
  }

  /** A verdict on each reveal and chord that is not undone, worked out off the calling thread. It changes nothing. */
  async review(options?: MinesweeperReviewOptions | DomEvent): Promise<MinesweeperReviewedMove[]> {
    return review(program, this.save(), this.options.cols, options)
  }
}

bindHandlers(Minesweeper.prototype, ...HANDLERS, 'autoplay')
