import { binding } from '#backend'
import { searching } from '#searching'
import packed from '#wasm/in-a-row'
import { fieldsOf, integer, oneOf, record } from '../../core/arguments'
import { callEngine } from '../../core/error'
import { loading } from '../../core/game'
import { verify } from '../../core/recording'
import type { DomEvent, Move, Recording, Verification } from '../../core/types'
import { fromValue, type InARowHandle } from '../../runtime/binding'
import { instantiate, prepare } from '../../runtime/init'
import type { InitOptions } from '../../runtime/types'
import { creating, settingUp } from './arguments'
import { bestMove, opponentOptions } from './best-move'
import { evaluate, review } from './judging'
import { InARowReplay } from './replay'
import { unlessAborted } from './search'
import { drawing, playing } from './texts'
import { prove, type Proof, toSolution } from './solving'
import type {
  BestMoveOptions,
  EvaluateOptions,
  Evaluation,
  InARowOptions,
  InARowPreset,
  InARowReviewedMove,
  InARowReviewOptions,
  InARowState,
  OpeningChoice,
  Player,
  Score,
  SearchOptions,
  SetUpOptions,
  Solution,
  Swap2Options,
  Verdict,
} from './types'
import { HeldGame, type Fill, type Kind } from '../../core/held-game'
import { bindHandlers, type Hidden } from '../../core/observable'
import { Program } from '../../runtime/program'
import { AnyInARow, HANDLERS, type HeldInARow } from './rules'
import { LOOK } from './state'

/** The first test is for `any`, which is what `instanceof` gives: no string passes it. */
type ChoiceIn<Opening> = [Opening] extends [0] ? never : Opening extends 'swap2' ? OpeningChoice : never

const program = new Program('in-a-row', packed)
const KIND: Kind<InARowHandle, InARowState> = {
  ...LOOK,
  newHandle: () => new (binding(program).InARowHandle)(),
  spareHandles: [],
}

const open = (fill: Fill<InARowHandle>): HeldInARow<InARowHandle> => new HeldGame(KIND, fill)

const initOptions = record({
  instantiate,
  search: oneOf<boolean | 'gomoku' | 'variants'>(true, false, 'gomoku', 'variants'),
})

/**
 * Tic-tac-toe, four in a row, Connect Four, gomoku, renju, or any other game in which a line of pieces wins.
 *
 * @example
 * const game = new InARow('connect-four')
 * game.drop(3)
 * game.state.turn // 2
 */
export class InARow<Opening extends string = never> extends AnyInARow {
  /** @internal */
  declare readonly hidden: Hidden<InARowState, HeldInARow<InARowHandle>>

  /** Starts a game with a Swap2 opening, whose `bestMove` may give a choice. */
  constructor(options: Swap2Options<Opening>)
  /** Starts a game from a preset or from options. */
  constructor(options: InARowPreset | InARowOptions)
  /** @internal */
  constructor(held: HeldInARow)
  constructor(options: unknown) {
    super(options instanceof HeldGame ? (options as HeldInARow) : open(creating(options)))
  }

  /**
   * Compiles this game's WebAssembly without blocking the page. `search: true` also fetches the standard games' search now,
   * `search: 'gomoku'` its weights for five in a row as well, and `search: 'variants'` that of the variants instead.
   */
  static async init(options?: (InitOptions & { search?: boolean | 'gomoku' | 'variants' }) | DomEvent): Promise<void> {
    const { search, ...rest } = initOptions('options', options)
    await prepare(program, rest, () => search && searching().then(({ prefetch }) => prefetch(search)))
  }

  /** Under Swap2, the moves may hold `swap` and `defer`. */
  static fromMoves<Opening extends string = never>(options: Swap2Options<Opening>, moves: string): InARow<Opening>
  /** Starts a game and plays these moves: `'4453'` (columns from 1) with gravity, else `'h8 i9'` (a1 is bottom left). */
  static fromMoves(options: InARowPreset | InARowOptions, moves: string): InARow
  static fromMoves(options: InARowPreset | InARowOptions, moves: string): InARow {
    return new InARow(open(playing(options, moves)))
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
    return new InARow(open((typeof board === 'string' ? drawing : settingUp)(options, board, setUp)))
  }

  /** Restores a game from `save()`, as text or parsed, on either build. */
  static load(saved: string | object): InARow {
    return new InARow(open(loading(saved)))
  }

  /** Shows a `recording()`, as text or parsed, from its beginning. Throws `INVALID_SAVE` if it breaks the rules. */
  static replay(recording: Recording | string): InARowReplay {
    return new InARowReplay(KIND, recording)
  }

  /**
   * Plays a `recording()` under the `expected` options, or from where a game's round began, as for a set-up. It trusts
   * nothing in the recording but its times, and only a fault in `expected` throws.
   */
  static verify(
    recording: unknown,
    expected: InARowPreset | InARowOptions | AnyInARow,
  ): Verification<InARowState['status'], Pick<InARowState, 'winner' | 'endReason'>> {
    return verify(recording, expected, InARow, () => new InARow(expected as InARowOptions), ['winner', 'endReason'])
  }

  /** The `score` of a state, a room's too, with its own round counted once that has ended. */
  static totalScore(state: Pick<InARowState, 'score' | 'status' | 'winner'>): Score {
    const { score, status, winner } = fieldsOf('state', state)
    const [json, side] = [
      JSON.stringify(fieldsOf('state.score', score)),
      winner === null ? null : integer('state.winner', winner),
    ]
    return status === 'playing' ? state.score : fromValue(callEngine(() => binding(program).scoreWith(json, side)))
  }

  clone(): InARow<Opening> {
    return new InARow(this.read().clone())
  }

  /**
   * The computer's move for the position at the call. It plays nothing. `null` if the round is over, or, with fouls,
   * if the computer passes. Under Swap2 it may be a choice, which the type shows if the options did.
   */
  async bestMove(options?: BestMoveOptions | DomEvent): Promise<Move | ChoiceIn<Opening> | null> {
    const checked = opponentOptions('options', options)
    return unlessAborted(checked.signal, () => bestMove(this, checked) as Promise<Move | null>)
  }

  /** What perfect play gives the player to move, as far as it can be proven in time. */
  async solve(options?: SearchOptions | DomEvent): Promise<Solution> {
    const { cols } = this.options
    return toSolution(await prove<Proof>('solve', this, options), cols)
  }

  /** A verdict on every legal move, in the order of `legalMoves()`. */
  async analyze(options?: SearchOptions | DomEvent): Promise<Verdict[]> {
    const { cols } = this.options
    return (await prove<Proof[]>('analyze', this, options)).map((proof) => toSolution(proof, cols) as Verdict)
  }

  /** A score for the player to move, and the best moves with their lines: proven where possible, and else estimated. */
  async evaluate(options?: EvaluateOptions | DomEvent): Promise<Evaluation> {
    return evaluate(this, options)
  }

  /** A verdict on each of `moves()`, with the move that would have been best. */
  async review(options?: InARowReviewOptions | DomEvent): Promise<InARowReviewedMove[]> {
    return review(this, options)
  }

  /** @internal Who opened the round, whatever was swapped since. */
  opener(): Player {
    return this.read().call((handle) => handle.opener()) as Player
  }

  /** @internal Clears the round's steps and its recording, and leaves all else as it is. */
  wipe(): void {
    this.use().source.call((handle) => handle.wipe())
    this.outdated()
  }
}

bindHandlers(InARow.prototype, ...HANDLERS)
