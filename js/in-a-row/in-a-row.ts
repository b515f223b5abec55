import { binding, onWasm } from '#backend'
import { boolean, integer, oneOf, orPreset, record } from '../checks/arguments'
import type { InARowHandle } from '../backend/binding'
import { Game, savedGame, toMove, typedText } from '../game/game'
import type { Holder } from '../stores/observable'
import { type Kind, HeldGame } from '../game/held-game'
import type { DomEvent, Grid, Move, MoveResult } from '../game/types'
import { compileSearch, rules } from './programs'
import { type Proof, search, toSolution } from './search'
import type {
  BestMoveOptions,
  InARowOptions,
  InARowPreset,
  InARowSettings,
  InARowState,
  Player,
  SearchOptions,
  Solution,
  Verdict,
} from './types'

type HeldInARow = HeldGame<InARowHandle, InARowState, InARowSettings>

/** The engine's part of the state, which names cells by flat index. */
interface Summary extends Omit<InARowState, keyof Grid | 'lastMove' | 'winningCells'> {
  lastMove: number | null
  winningCells: number[]
}

const NO_CELLS: readonly Move[] = Object.freeze([])

const KIND: Kind<InARowHandle, InARowState> = {
  newHandle: () => new (binding(rules).InARowHandle)(),
  spareHandles: [],
  palette: [0, 1, 2],
  // Field by field, which is several times cheaper than merging: a server does this for every move.
  describe({ rows, cols, cells }, json) {
    const { turn, moveCount, lastMove, status, endReason, winner, winningCells, score, canUndo, canRedo } = JSON.parse(
      json,
    ) as Summary
    Object.freeze(score.wins)
    return {
      rows,
      cols,
      cells,
      turn,
      moveCount,
      lastMove: lastMove === null ? null : toMove(lastMove, cols),
      status,
      endReason,
      winner,
      winningCells:
        winningCells.length === 0 ? NO_CELLS : Object.freeze(winningCells.map((cell) => toMove(cell, cols))),
      score: Object.freeze(score),
      canUndo,
      canRedo,
    }
  },
}

const gameOptions = orPreset(
  record({
    preset: oneOf('tic-tac-toe', 'four-in-a-row', 'connect-four', 'gomoku'),
    rows: integer,
    cols: integer,
    winLength: integer,
    gravity: boolean,
    overline: oneOf('wins', 'ignored'),
    firstPlayer: integer,
  }),
)

const initOptions = record({ search: boolean })
const roundOptions = record({ firstPlayer: integer })

function open(fill: (handle: InARowHandle) => void): HeldInARow {
  return new HeldGame(KIND, fill)
}

function create(options: unknown, moves: string): HeldInARow {
  const json = JSON.stringify(gameOptions('options', options))
  return open((handle) => handle.create(json, moves))
}

/**
 * Tic-tac-toe, four in a row, Connect Four, gomoku, or any other game in which a line of pieces wins.
 *
 * @example
 * const game = new InARow('connect-four')
 * game.drop(3)
 * game.state.turn // 2
 */
export class InARow extends Game<InARowState, InARowSettings> {
  /** @internal */
  declare readonly holder: Holder<InARowState, HeldInARow>

  /** Starts a game from a preset or from options. */
  constructor(options: InARowPreset | InARowOptions)
  /** @internal */
  constructor(held: HeldInARow)
  constructor(options: unknown) {
    super(options instanceof HeldGame ? (options as HeldInARow) : create(options, ''))
    this.bindHandlers('undo', 'redo', 'reset', 'nextRound')
  }

  /** Compiles this game's WebAssembly without blocking the page. `search` also fetches the search now. */
  static async init(options?: { search?: boolean } | DomEvent): Promise<void> {
    const { search } = initOptions('options', options)
    await onWasm(() => Promise.all([rules.prepare(), search && compileSearch()]))
  }

  /** Starts a game and plays these moves: `'4453'` (columns from 1) with gravity, else `'h8 i9'` (a1 is bottom left). */
  static fromMoves(options: InARowPreset | InARowOptions, moves: string): InARow {
    return new InARow(create(options, typedText('moves', moves)))
  }

  /** Restores a game from `save()`, as text or parsed, on either build. */
  static load(saved: string | object): InARow {
    const text = savedGame('saved', saved)
    return new InARow(open((handle) => handle.load(text)))
  }

  /** @internal Names the class in stored text, where a minifier would change its own name. */
  get gameName(): string {
    return 'in-a-row'
  }

  /** An independent copy, with the history and score and without the subscribers. */
  clone(): InARow {
    return new InARow(this.read().clone())
  }

  /** Puts the next piece on a cell. Refusals: `OCCUPIED`, `FLOATING`, `GAME_OVER`. */
  play(row: number, col: number): MoveResult {
    return this.moved(this.use().source.call((handle) => handle.play(integer('row', row), integer('col', col))))
  }

  /** Drops the next piece into a column of a board with gravity. Refusals: `COLUMN_FULL`, `GAME_OVER`. */
  drop(col: number): MoveResult {
    return this.moved(this.use().source.call((handle) => handle.dropInto(integer('col', col))))
  }

  /** Gives up the round, in or out of turn. It can be undone. Refusal: `GAME_OVER`. */
  resign(player: Player): MoveResult {
    return this.moved(this.use().source.call((handle) => handle.resign(integer('player', player))))
  }

  /** Scores the round if it has ended, and clears the board and history. By default the same player starts. */
  nextRound(options?: { firstPlayer?: Player } | DomEvent): void {
    const { firstPlayer } = roundOptions('options', options)
    this.use().source.call((handle) => handle.nextRound(firstPlayer))
    this.outdated()
  }

  /** Starts over with the same options, and clears the history and score. */
  reset(): void {
    this.use().source.call((handle) => handle.reset())
    this.outdated()
  }

  /** The moves that are possible now: by column with gravity, else from the top left. */
  legalMoves(): Move[] {
    return this.toMoves(this.read().call((handle) => handle.legalMoves()))
  }

  /** The moves played in this round, in order. */
  moves(): Move[] {
    return this.toMoves(this.read().call((handle) => handle.moves()))
  }

  /** Whether a cell is in `state.winningCells`. */
  isWinningCell(row: number, col: number): boolean {
    return this.read().call((handle) => handle.isWinningCell(integer('row', row), integer('col', col)))
  }

  /** The moves played in this round, as `fromMoves` reads them. */
  notation(): string {
    return this.read().call((handle) => handle.notation())
  }

  /** The computer's move for the position at the call, or `null` if the round is over. It plays nothing. */
  async bestMove(options?: BestMoveOptions | DomEvent): Promise<Move | null> {
    const { cols } = this.options
    const cell = await search<number | null>('bestMove', this.save(), options)
    return cell === null ? null : toMove(cell, cols)
  }

  /** What perfect play gives the player to move, as far as it can be proven in time. */
  async solve(options?: SearchOptions | DomEvent): Promise<Solution> {
    const { cols } = this.options
    return toSolution(await search<Proof>('solve', this.save(), options), cols)
  }

  /** A verdict on every legal move, in the order of `legalMoves()`. */
  async analyze(options?: SearchOptions | DomEvent): Promise<Verdict[]> {
    const { cols } = this.options
    return (await search<Proof[]>('analyze', this.save(), options)).map((proof) => toSolution(proof, cols) as Verdict)
  }

  /** @internal */
  toMoves(json: string): Move[] {
    const { cols } = this.options
    return (JSON.parse(json) as number[]).map((index) => toMove(index, cols))
  }
}
