import { type Check, integer, invalid, isAbsent, text, typeOf } from '../checks/arguments'
import { GameError } from '../checks/error'
import { isRefusal, type Moved, toMoveResult } from './move-result'
import { type Holder, Observable } from '../stores/observable'
import type { Handle, HeldGame } from './held-game'
import type { DomEvent, Grid, Move, MoveResult, Size } from './types'

/** Room for the longest history on the largest board. */
const savedText = text(128 * 2 ** 20)

/** A save, or what `JSON.parse` makes of one, as a store that keeps JSON gives it back. */
export const savedGame: Check<string> = (name, value) => {
  if (typeof value === 'string') return savedText(name, value)
  if (typeOf(value) !== 'Object') throw invalid(name, 'a string or a parsed save', value)
  let json: string
  try {
    json = JSON.stringify(value)
  } catch (error) {
    throw new GameError('INVALID_SAVE', `the save cannot be loaded: ${(error as Error).message}`)
  }
  return savedText(name, json)
}

/** A board, position or move list: room for the largest board with a comma and a space after each cell. */
export const typedText = text(16 * 2 ** 20)

/** The cell with a flat index. */
export function toMove(index: number, cols: number): Move {
  return Object.freeze({ row: Math.floor(index / cols), col: index % cols })
}

/** What every game offers. */
export abstract class Game<State extends Grid, Options extends Size> extends Observable<State> {
  /** @internal */
  declare readonly holder: Holder<State, HeldGame<Handle, State, Options>>

  /** The options in force, frozen and with defaults filled in. They never hold the seed. */
  get options(): Options {
    return this.use().source.options
  }

  /** Takes back `n` steps, or none if there are fewer. */
  undo(n?: number | DomEvent): MoveResult {
    return this.travel(false, n)
  }

  /** Plays `n` undone steps again, or none if there are fewer. A new move drops the undone steps. */
  redo(n?: number | DomEvent): MoveResult {
    return this.travel(true, n)
  }

  /** The whole game as JSON for `load`, secrets and undo and redo steps included. */
  save(): string {
    return this.read().call((handle) => handle.save())
  }

  /** The board as a player sees it, a line per row. */
  ascii(): string {
    return this.read().call((handle) => handle.ascii())
  }

  /** Frees the game's memory now; using it afterwards throws `DISPOSED`. Never required. */
  dispose(): void {
    const { source, audience } = this.use()
    source.dispose()
    audience.clear()
  }

  /** @internal */
  travel(forward: boolean, n: unknown): MoveResult {
    const steps = isAbsent(n) ? 1 : integer('n', n)
    if (steps < 0) throw invalid('n', 'at least 0', steps)
    const moved = this.use().source.call((handle) => handle.travel(forward, steps))
    return steps === 0 ? toMoveResult(moved) : this.moved(moved)
  }

  /** @internal Announces a move that the engine has judged. */
  moved(moved: Moved): MoveResult {
    if (!isRefusal(moved)) this.outdated(moved)
    return toMoveResult(moved)
  }

  /** @internal Announces a change to these cells, or to any. */
  outdated(moved?: Moved): void {
    this.use().source.outdate(moved)
    this.changed()
  }
}
