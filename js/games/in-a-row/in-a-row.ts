import { binding, onWasm } from '#backend'
import { integer } from '../../core/arguments'
import type { InARowHandle } from '../../runtime/binding'
import { Game, savedGame, toMove, typedText } from '../../core/game'
import type { Hidden } from '../../core/observable'
import { type Kind, HeldGame } from '../../core/held-game'
import type { Moved } from '../../core/move-result'
import { newGame, verify } from '../../core/recording'
import { Replay } from '../../core/replay'
import type { DomEvent, Grid, Move, MoveResult, Recording, Verification } from '../../core/types'
import { boardSetUp, forfeitReason, gameOptions, initOptions, roundOptions } from './arguments'
import { isAnyHeld } from './computer-sides'
import { evaluate, review } from './judging'
import { compileSearch, fetchWeights, rules } from './programs'
import { bestCell, prove, type Proof, toSolution } from './search'
import type {
  BestMoveOptions,
  EvaluateOptions,
  Evaluation,
  ForbiddenMove,
  InARowOptions,
  InARowPreset,
  InARowReviewedMove,
  InARowReviewOptions,
  InARowSettings,
  InARowState,
  Player,
  SearchOptions,
  SetUpOptions,
  Solution,
  Verdict,
} from './types'

type HeldInARow = HeldGame<InARowHandle, InARowState, InARowSettings>

/** The engine's part of the state, which names cells by flat index. */
interface Summary extends Omit<InARowState, keyof Grid | 'paused' | 'lastMove' | 'winningCells'> {
  lastMove: number | null
  winningCells: number[]
}

type Foul = [cell: number, reason: ForbiddenMove['reason']]

const NO_CELLS: readonly Move[] = Object.freeze([])

const KIND: Kind<InARowHandle, InARowState> = {
  newHandle: () => new (binding(rules).InARowHandle)(),
  spareHandles: [],
  palette: [0, 1, 2],
  // Field by field, which is several times cheaper than merging: a server does this for every move.
  describe({ rows, cols, cells, paused }, json) {
    const summary = JSON.parse(json) as Summary
    const { lastMove, winningCells, score } = summary
    Object.freeze(score.wins)
    return {
      rows,
      cols,
      cells,
      paused,
      turn: summary.turn,
      starter: summary.starter,
      moveCount: summary.moveCount,
      lastMove: lastMove === null ? null : toMove(lastMove, cols),
      passed: summary.passed,
      status: summary.status,
      endReason: summary.endReason,
      winner: summary.winner,
      winningCells:
        winningCells.length === 0 ? NO_CELLS : Object.freeze(winningCells.map((cell) => toMove(cell, cols))),
      score: Object.freeze(score),
      canUndo: summary.canUndo,
      canRedo: summary.canRedo,
    }
  },
}

function open(fill: (handle: InARowHandle) => void): HeldInARow {
  return new HeldGame(KIND, fill)
}

function create(options: unknown, moves: string): HeldInARow {
  return open(newGame(gameOptions('options', options), (handle, json) => handle.create(json, moves)))
}

/**
 * Tic-tac-toe, four in a row, Connect Four, gomoku, renju, or any other game in which a line of pieces wins.
 *
 * @example
 * const game = new InARow('connect-four')
 * game.drop(3)
 * game.state.turn // 2
 */
export class InARow extends Game<InARowState, InARowSettings> {
  /** @internal */
  declare readonly hidden: Hidden<InARowState, HeldInARow>

  /** Starts a game from a preset or from options. */
  constructor(options: InARowPreset | InARowOptions)
  /** @internal */
  constructor(held: HeldInARow)
  constructor(options: unknown) {
    super(options instanceof HeldGame ? (options as HeldInARow) : create(options, ''))
    this.bindHandlers('undo', 'redo', 'reset', 'restart', 'nextRound', 'pass', 'pause', 'resume')
  }

  /**
   * Compiles this game's WebAssembly without blocking the page. `search: true` also fetches the search now, and
   * `search: 'gomoku'` its weights for five in a row as well.
   */
  static async init(options?: { search?: boolean | 'gomoku' } | DomEvent): Promise<void> {
    const { search } = initOptions('options', options)
    await onWasm(() => Promise.all([rules.prepare(), search && compileSearch(), search === 'gomoku' && fetchWeights()]))
  }

  /** Starts a game and plays these moves: `'4453'` (columns from 1) with gravity, else `'h8 i9'` (a1 is bottom left). */
  static fromMoves(options: InARowPreset | InARowOptions, moves: string): InARow {
    return new InARow(create(options, typedText('moves', moves)))
  }

  /**
   * Starts a game from a position: a diagram as `ascii()` draws it, or cells as in `state.cells`. Its pieces are no
   * moves, and every round starts from them. Throws `INVALID_BOARD` if a piece floats or both sides have a line.
   */
  static fromBoard(
    options: InARowPreset | InARowOptions,
    board: string | InARowState['cells'],
    setUp?: SetUpOptions,
  ): InARow {
    return new InARow(open(boardSetUp(options, board, setUp)))
  }

  /** Restores a game from `save()`, as text or parsed, on either build. */
  static load(saved: string | object): InARow {
    const text = savedGame('saved', saved)
    return new InARow(open((handle) => handle.load(text)))
  }

  /** Shows a `recording()`, as text or parsed, from its beginning. Throws `INVALID_SAVE` if it breaks the rules. */
  static replay(recording: Recording | string): Replay<InARowState, InARowSettings> {
    return new Replay(KIND, recording)
  }

  /**
   * Plays a `recording()` under the `expected` options, or from where a game's round began, as for a set-up. It trusts
   * nothing in the recording but its times, and only a fault in `expected` throws.
   */
  static verify(
    recording: unknown,
    expected: InARowPreset | InARowOptions | InARow,
  ): Verification<InARowState['status'], Pick<InARowState, 'winner' | 'endReason'>> {
    const made = () => new InARow(expected as InARowOptions)
    return verify(recording, expected instanceof InARow && expected, made, ['winner', 'endReason'])
  }

  /** @internal Names the class in stored text, where a minifier would change its own name. */
  get gameName(): string {
    return 'in-a-row'
  }

  /** An independent copy, with the history and score and without the subscribers. */
  clone(): InARow {
    return new InARow(this.read().clone())
  }

  /** Puts the next piece on a cell. Refusals: `OCCUPIED`, `FLOATING`, `FORBIDDEN`, `NOT_YOUR_TURN`, `GAME_OVER`. */
  play(row: number, col: number): MoveResult {
    return this.playAsPerson((handle) => handle.play(integer('row', row), integer('col', col)))
  }

  /** Drops the next piece into a column of a board with gravity. Refusals: `COLUMN_FULL`, `NOT_YOUR_TURN`, `GAME_OVER`. */
  drop(col: number): MoveResult {
    return this.playAsPerson((handle) => handle.dropInto(integer('col', col)))
  }

  /** Gives the turn away, in a game with fouls. Two passes in a row draw. Refusals: `NOT_YOUR_TURN`, `GAME_OVER`. */
  pass(): MoveResult {
    return this.playAsPerson((handle) => handle.pass())
  }

  /** Gives up the round, in or out of turn. It can be undone. Refusal: `GAME_OVER`. */
  resign(player: Player): MoveResult {
    return this.moved(this.use().source.call((handle) => handle.resign(integer('player', player))))
  }

  /** Ends the round as a loss for `player`, with this `endReason`. It can be undone. Refusal: `GAME_OVER`. */
  forfeit(player: Player, reason: 'timeout' | 'abandoned'): MoveResult {
    const [loser, isTimeout] = [integer('player', player), forfeitReason('reason', reason) === 'timeout']
    return this.moved(this.use().source.call((handle) => handle.forfeit(loser, isTimeout)))
  }

  /** Starts this round again, from its set-up or from empty. It clears the history, and the score stays. */
  restart(): void {
    this.use().source.call((handle) => handle.restart())
    this.outdated()
  }

  /** Scores the round if it has ended, and starts another with no history. By default the same player starts. */
  nextRound(options?: { firstPlayer?: Player } | DomEvent): void {
    const { firstPlayer } = roundOptions('options', options)
    this.use().source.call((handle) => handle.nextRound(firstPlayer))
    this.outdated()
  }

  /** Starts over with the same options and set-up, and clears the history and score. */
  reset(): void {
    this.use().source.call((handle) => handle.reset())
    this.outdated()
  }

  /** The moves that are possible now: by column with gravity, else from the top left. */
  legalMoves(): Move[] {
    return this.toMoves(this.read().call((handle) => handle.legalMoves()))
  }

  /** The points that are fouls for Black, whoever is to move, from the top left. None once the round is over. */
  forbiddenMoves(): ForbiddenMove[] {
    const { cols } = this.options
    const fouls = JSON.parse(this.read().call((handle) => handle.forbiddenMoves())) as Foul[]
    return fouls.map(([cell, reason]) => Object.freeze({ ...toMove(cell, cols), reason }))
  }

  /** The pieces played in this round, in order. */
  moves(): Move[] {
    return this.toMoves(this.read().call((handle) => handle.moves()))
  }

  /** Whether a cell is in `state.winningCells`. */
  isWinningCell(row: number, col: number): boolean {
    return this.read().call((handle) => handle.isWinningCell(integer('row', row), integer('col', col)))
  }

  /** Each winning line from end to end, starting at its top, or at its left if it is level. */
  winningLines(): Move[][] {
    const { cols } = this.options
    const lines = JSON.parse(this.read().call((handle) => handle.winningLines())) as number[][]
    return lines.map((line) => line.map((cell) => toMove(cell, cols)))
  }

  /** A move to a cell as `notation()` writes it: `'h8'`, or with gravity the column from 1. */
  cellName(row: number, col: number): string {
    return this.read().call((handle) => handle.cellName(integer('row', row), integer('col', col)))
  }

  /** The moves and passes of this round, as `fromMoves` reads them. It leaves out a set-up. */
  notation(): string {
    return this.read().call((handle) => handle.notation())
  }

  /**
   * The computer's move for the position at the call. It plays nothing. `null` if the round is over, or, with fouls,
   * if the computer passes.
   */
  async bestMove(options?: BestMoveOptions | DomEvent): Promise<Move | null> {
    const { cols } = this.options
    const winningCell = () => this.use().source.call((handle) => handle.winningMove())
    const cell = await bestCell(this.save(), this.options, options, winningCell)
    return cell === null ? null : toMove(cell, cols)
  }

  /** What perfect play gives the player to move, as far as it can be proven in time. */
  async solve(options?: SearchOptions | DomEvent): Promise<Solution> {
    const { cols } = this.options
    return toSolution(await prove<Proof>('solve', this.save(), options), cols)
  }

  /** A verdict on every legal move, in the order of `legalMoves()`. */
  async analyze(options?: SearchOptions | DomEvent): Promise<Verdict[]> {
    const { cols } = this.options
    return (await prove<Proof[]>('analyze', this.save(), options)).map((proof) => toSolution(proof, cols) as Verdict)
  }

  /** A score for the player to move, and the best moves with their lines: proven where possible, and else estimated. */
  async evaluate(options?: EvaluateOptions | DomEvent): Promise<Evaluation> {
    return evaluate(this.save(), this.options, options)
  }

  /** A verdict on each of `moves()`, with the move that would have been best. */
  async review(options?: InARowReviewOptions | DomEvent): Promise<InARowReviewedMove[]> {
    return review(this.save(), this.options, options)
  }

  /** @internal Makes a move, unless a computer player holds the side that is to move. */
  playAsPerson(move: (handle: InARowHandle) => Moved): MoveResult {
    const { source } = this.use()
    const isToMove = (player: Player) => source.call((handle) => handle.isTurnOf(player))
    if (!isAnyHeld(source, isToMove)) return this.moved(source.call(move))
    // A mistake in the call throws whoever is to move.
    const trial = source.clone()
    try {
      trial.call(move)
    } finally {
      trial.dispose()
    }
    return { ok: false, code: 'NOT_YOUR_TURN' }
  }

  /** @internal Makes a computer player's move. `null` is a pass. */
  playAsComputer(move: Move | null): void {
    this.moved(this.use().source.call((handle) => (move ? handle.play(move.row, move.col) : handle.pass())))
  }

  /** @internal Clears the round's steps and its recording, and leaves all else as it is. */
  wipe(): void {
    this.use().source.call((handle) => handle.wipe())
    this.outdated()
  }

  /** @internal Whether the round goes on with a move of this player's. */
  isTurnOf(player: Player): boolean {
    return this.read().call((handle) => handle.isTurnOf(player))
  }

  /**
   * @internal How many steps away the player's previous or next turn is. Back, that is 0 if they had none. Forward, it
   * is all the undone steps if none of them leads to one.
   */
  stepsToTurn(player: Player, forward: boolean): number {
    return this.read().call((handle) => handle.stepsToTurn(player, forward))
  }

  /** @internal */
  toMoves(json: string): Move[] {
    const { cols } = this.options
    return (JSON.parse(json) as number[]).map((index) => toMove(index, cols))
  }
}
