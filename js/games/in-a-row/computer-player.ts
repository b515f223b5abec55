import { fieldsOf, invalid, oneOf } from '../../core/arguments'
import type { GameError } from '../../core/error'
import type { Move, MoveResult } from '../../core/types'
import { bindHandlers, type Hidden, Observable } from '../../core/observable'
import type { AnyHandle } from './arguments'
import { bestMove, opponentOptions } from './best-move'
import { type AnyInARow, isTurnOf } from './rules'
import { stepsToTurn } from './turns'
import type { BestMoveOptions, OpeningChoice, Player } from './types'

const MAX_DELAY_MS = 60_000
const MAX_RETRY_MS = 10_000

/** A computer player's side, and how `bestMove` searches for it. */
export interface ComputerOptions extends Omit<BestMoveOptions, 'signal'> {
  /** The side that it plays. */
  player: Player
  /** The least time that a move takes, so that a person can follow the game. Default: 0. */
  delayMs?: number
}

/** What a computer player is doing. */
export interface ComputerState {
  /** True from the moment that the computer is to move until it has moved. */
  readonly thinking: boolean
  /** Why the computer could not move in this position; else `null`. With `UNAVAILABLE` it keeps trying. */
  readonly error: Error | null
}

type Checked = ReturnType<typeof opponentOptions>

interface Seat {
  readonly game: AnyInARow
  readonly player: Player
  readonly delayMs: number
  readonly search: Checked
  state: ComputerState
  snapshot(): ComputerState
  /** Ends the turn under way. A turn belongs to one position, so any change to the game ends it. */
  turn?: AbortController
  /** Set while it keeps its side and makes no move. */
  isWaiting?: boolean
  /** Stops listening and frees the side. */
  leave?: () => void
}

function takeSeat(game: AnyInARow, options: ComputerOptions): Seat {
  if (game?.gameName !== 'in-a-row') throw invalid('game', 'an InARow', game)
  const { player, delayMs = 0, ...search } = fieldsOf('options', options) as Partial<ComputerOptions>
  const isDelay = typeof delayMs === 'number' && delayMs >= 0 && delayMs <= MAX_DELAY_MS
  if (!isDelay) throw invalid('delayMs', `from 0 to ${MAX_DELAY_MS}`, delayMs)
  return {
    game,
    player: oneOf(1, 2)('player', player),
    delayMs,
    search: opponentOptions('options', search),
    state: Object.freeze({ thinking: false, error: null }),
    snapshot() {
      return this.state
    },
  }
}

/** A game that has the method is asked itself, so that a subclass can override it. */
function think(
  game: AnyInARow & { bestMove?(options: BestMoveOptions): Promise<Move | null> },
  options: Checked,
): Promise<Move | OpeningChoice | null> {
  return game.bestMove?.(options) ?? bestMove(game, options)
}

/** Keeps all others from moving for a side, and returns the function that frees it. */
function holdSide(game: AnyInARow, player: Player): () => void {
  const { source } = game.use()
  const [sides, side] = [(source.heldSides ??= new Set()), { player }]
  const announce = () => source.sideListeners?.forEach((listener) => listener())
  sides.add(side)
  announce()
  return () => void (sides.delete(side) && announce())
}

/** Past the hold on its side. `null` is a pass. */
function play(game: AnyInARow, move: Move | OpeningChoice | null): void {
  const make = (handle: AnyHandle) =>
    typeof move === 'string' ? handle.choose(move === 'defer') : move ? handle.play(move.row, move.col) : handle.pass()
  game.moved(game.use().source.call(make))
}

function delay(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const cancel = () => clearTimeout(timer)
    const timer = setTimeout(() => resolve(signal.removeEventListener('abort', cancel)), ms)
    signal.addEventListener('abort', cancel)
  })
}

/**
 * Plays one side of a game of either entry whenever that side is to move, until `stop()`. Meanwhile the game refuses anyone else's move
 * for that side with `NOT_YOUR_TURN`. It works in Vue as the games do.
 *
 * @example
 * const game = new InARow('connect-four')
 * const computer = new ComputerPlayer(game, { player: 2, level: 3 })
 * game.drop(3)
 * computer.state.thinking // true
 */
export class ComputerPlayer extends Observable<ComputerState> {
  /** @internal */
  declare readonly hidden: Hidden<ComputerState, Seat>

  /** Takes a side. If that side is to move, it starts to think. */
  constructor(game: AnyInARow, options: ComputerOptions) {
    super(takeSeat(game, options))
    this.consider()
    const seat = this.use().source
    const [unsubscribe, free] = [game.subscribe(() => this.consider()), holdSide(game, seat.player)]
    seat.leave = () => (unsubscribe(), free())
  }

  /** Whether the person has had a turn to go back to. The game's own `canUndo` counts the computer's opening too. */
  get canUndo(): boolean {
    return this.stepsToPerson('undo') > 0
  }

  /** Goes back to the start of the person's previous turn, or is refused with `NOTHING_TO_UNDO` if they have had none. */
  undo(): MoveResult {
    const steps = this.stepsToPerson('undo')
    return steps > 0 ? this.use().source.game.undo(steps) : { ok: false, code: 'NOTHING_TO_UNDO' }
  }

  /** Goes forward to the person's next turn. */
  redo(): MoveResult {
    const steps = this.stepsToPerson('redo')
    return steps > 0 ? this.use().source.game.redo(steps) : { ok: false, code: 'NOTHING_TO_REDO' }
  }

  /** Aborts its search, frees its side and leaves the game for good. */
  stop(): void {
    const { leave, turn } = this.use().source
    leave?.()
    turn?.abort()
    this.show(false)
  }

  /** @internal From now on it keeps its side, and makes no move. */
  wait(): void {
    this.use().source.isWaiting = true
    this.consider()
  }

  /** @internal */
  stepsToPerson(direction: 'undo' | 'redo'): number {
    const { game, player } = this.use().source
    return stepsToTurn(game, 3 - player, direction)
  }

  /** @internal */
  consider(): void {
    const seat = this.use().source
    const isToMove = isTurnOf(seat.player, seat.game.state)
    seat.turn?.abort()
    // Its move would end a pause.
    seat.turn = isToMove && !seat.game.state.paused && !seat.isWaiting ? new AbortController() : undefined
    if (seat.turn) void this.takeTurn(seat.turn.signal)
    this.show(isToMove)
  }

  /** @internal A page fetches the search when it first needs it, and may be offline just then. */
  async takeTurn(signal: AbortSignal, retryMs = 1000): Promise<void> {
    const { game, search, delayMs } = this.use().source
    // Of a burst of changes only the last starts a search: to abort one costs a browser its worker.
    await Promise.resolve()
    if (signal.aborted) return
    let hasAnswered = false
    try {
      const [move] = await Promise.all([think(game, { ...search, signal }), delay(delayMs, signal)])
      hasAnswered = true
      if (!signal.aborted) play(game, move)
    } catch (error) {
      // The move was made, so this is a subscriber's error, which must not be lost.
      if (signal.aborted && hasAnswered) throw error
      if (signal.aborted) return
      const willRetry = (error as GameError).code === 'UNAVAILABLE'
      this.show(willRetry, error as Error)
      if (!willRetry) return
      await delay(retryMs, signal)
      await this.takeTurn(signal, Math.min(retryMs * 2, MAX_RETRY_MS))
    }
  }

  /** @internal */
  show(thinking: boolean, error: Error | null = null): void {
    const seat = this.use().source
    if (seat.state.thinking === thinking && seat.state.error === error) return
    seat.state = Object.freeze({ thinking, error })
    this.changed()
  }
}

bindHandlers(ComputerPlayer.prototype, 'undo', 'redo', 'stop')
