import { integer } from '../../core/arguments'
import { toMove } from '../../core/cells'
import { Game } from '../../core/game'
import type { HeldGame } from '../../core/held-game'
import type { Moved } from '../../core/move-result'
import type { Hidden } from '../../core/observable'
import type { DomEvent, Move, MoveResult } from '../../core/types'
import { fromValue, type Value } from '../../runtime/binding'
import { type AnyHandle, forfeitReason, roundOptions } from './arguments'
import type { Summary } from './state'
import type { ForbiddenMove, InARowSettings, InARowState, Player } from './types'

export type HeldInARow<H extends AnyHandle = AnyHandle> = HeldGame<H, InARowState, InARowSettings>

type Foul = [cell: number, reason: ForbiddenMove['reason']]

/** Whether the round goes on with a move of this player's. */
export const isTurnOf = (player: number, { status, turn }: InARowState): boolean =>
  status === 'playing' && turn === player

export const HANDLERS = [
  'undo',
  'redo',
  'reset',
  'restart',
  'nextRound',
  'pass',
  'swap',
  'defer',
  'agreeDraw',
  'pause',
  'resume',
] as const

/** An `InARow` of either entry: the rules, with every move. */
export abstract class AnyInARow extends Game<InARowState, InARowSettings> {
  /** @internal */
  declare readonly hidden: Hidden<InARowState, HeldInARow>

  /** An independent copy, with the history and score and without the subscribers. */
  abstract clone(): AnyInARow

  /** @internal Names the class in stored text, where a minifier would change its own name. */
  get gameName(): string {
    return 'in-a-row'
  }

  /** With fouls, the player whom they bind: `state.starter`. Else `null`. */
  get black(): Player | null {
    return this.read().call((handle) => handle.black()) as Player | null
  }

  /** Whether these rules have `pass()`. */
  get allowsPass(): boolean {
    return this.read().call((handle) => handle.allowsPass())
  }

  /** Puts the next piece on a cell. Refusals: `OCCUPIED`, `FLOATING`, `FORBIDDEN`, `WRONG_BOARD`, `NOT_YOUR_TURN`, `GAME_OVER`. */
  play(row: number, col: number): MoveResult {
    return this.playAsPerson((handle) => handle.play(integer('row', row), integer('col', col)))
  }

  /** Drops the next piece into a column of a board with gravity. Refusals: `COLUMN_FULL`, `NOT_YOUR_TURN`, `GAME_OVER`. */
  drop(col: number): MoveResult {
    return this.playAsPerson((handle) => handle.dropInto(integer('col', col)))
  }

  /** Gives the turn away, in a game with fouls. Two passes in a row draw. Refusals: `WRONG_PHASE`, `NOT_YOUR_TURN`, `GAME_OVER`. */
  pass(): MoveResult {
    return this.playAsPerson((handle) => handle.pass())
  }

  /** Under Swap2, takes Black while a choice is open. Refusals: `WRONG_PHASE`, `NOT_YOUR_TURN`, `GAME_OVER`. */
  swap(): MoveResult {
    return this.playAsPerson((handle) => handle.choose(false))
  }

  /** Under Swap2, gives the first choice back, in order to place a white and a black piece. Refusals: as for `swap`. */
  defer(): MoveResult {
    return this.playAsPerson((handle) => handle.choose(true))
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

  /** Ends the round as a draw that both sides have agreed, in or out of turn. It can be undone. Refusal: `GAME_OVER`. */
  agreeDraw(): MoveResult {
    return this.moved(this.use().source.call((handle) => handle.agreeDraw()))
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
    const fouls = fromValue<Foul[]>(this.read().call((handle) => handle.forbiddenMoves()))
    return fouls.map(([cell, reason]) => Object.freeze({ ...toMove(cell, cols), reason }))
  }

  /** The pieces played in this round, in order. */
  moves(): Move[] {
    return this.toMoves(this.read().call((handle) => handle.moves()))
  }

  /** Whether a cell is in `state.winningCells`. */
  isWinningCell(row: number, col: number): boolean {
    // For its check of the cell.
    this.cellName(row, col)
    return this.state.winningCells.some((cell) => cell.row === row && cell.col === col)
  }

  /** Each winning line from end to end, starting at its top, or at its left if it is level. */
  winningLines(): Move[][] {
    const { cols } = this.options
    const { lines } = fromValue<Summary>(this.read().call((handle) => handle.summary()))
    return lines.map((line) => line.map((cell) => toMove(cell, cols)))
  }

  /** A move to a cell as `notation()` writes it: `'h8'`, or with gravity the column from 1. */
  cellName(row: number, col: number): string {
    return this.read().call((handle) => handle.cellName(integer('row', row), integer('col', col)))
  }

  /** The moves, passes and choices of this round, as `fromMoves` reads them. It leaves out a set-up. */
  notation(): string {
    return this.read().call((handle) => handle.notation())
  }

  /** @internal Whether a computer player holds the side that is to move. */
  isComputersTurn(): boolean {
    const { source } = this.use()
    return !!source.heldSides && [...source.heldSides].some(({ player }) => isTurnOf(player, source.snapshot()))
  }

  /** @internal Makes a move, unless a computer player holds the side that is to move. */
  playAsPerson(move: (handle: AnyHandle) => Moved): MoveResult {
    const { source } = this.use()
    if (!this.isComputersTurn()) return this.moved(source.call(move))
    // A mistake in the call throws whoever is to move.
    const trial = source.clone()
    try {
      trial.call(move)
    } finally {
      trial.dispose()
    }
    return { ok: false, code: 'NOT_YOUR_TURN' }
  }

  /** @internal Hears when a side is held or freed, which changes no state. */
  followSides(listener: () => void): () => void {
    const listeners = (this.use().source.sideListeners ??= new Set())
    listeners.add(listener)
    return () => void listeners.delete(listener)
  }

  /** @internal */
  toMoves(cells: Value): Move[] {
    const { cols } = this.options
    return fromValue<number[]>(cells).map((index) => toMove(index, cols))
  }
}
