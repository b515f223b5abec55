import { callback, type Check, integer, invalid, isAbsent, text, typeOf } from './arguments'
import { toMove } from './cells'
import { GameError } from './error'
import { isRefusal, type Moved, toMoveResult } from './move-result'
import { type Hidden, Observable } from './observable'
import type { Fill, Handle, HeldGame } from './held-game'
import { fromValue } from '../runtime/binding'
import type { DomEvent, Grid, MoveResult, Recording, RecordSetting, Size, Step } from './types'

/** JSON, or what `JSON.parse` makes of it, as a store or a server that keeps JSON gives it back. */
export function stored(noun: string, maxLength: number): Check<string> {
  const check = text(maxLength)
  return (name, value) => {
    if (typeof value === 'string') return check(name, value)
    if (typeOf(value) !== 'Object') throw invalid(name, `a string or a parsed ${noun}`, value)
    let json: string
    try {
      json = JSON.stringify(value)
    } catch (error) {
      throw new GameError('INVALID_SAVE', `the ${noun} cannot be loaded: ${(error as Error).message}`)
    }
    return check(name, json)
  }
}

/** Room for the longest history on the largest board. */
const savedGame = stored('save', 128 * 2 ** 20)

/** Checks the argument of `load`. */
export function loading(saved: unknown): Fill<Handle> {
  const json = savedGame('saved', saved)
  return (handle) => handle.load(json)
}

/** Starts a game. `fill` gets its options as JSON, less the one that is no rule. */
export function starting<H extends Handle>(
  { record, ...rules }: { record?: boolean },
  fill: (handle: H, rules: string) => void,
): Fill<H> {
  return (handle) => {
    fill(handle, JSON.stringify(rules))
    if (record) handle.record()
    return record
  }
}

/** The error for an argument that only the classes of `gridplay` read. */
export function needsFullEntry(what: string): GameError {
  return new GameError('INVALID_ARGUMENT', `${what} needs the class from 'gridplay', not 'gridplay/rules'`)
}

function count(n: unknown): number {
  if (integer('n', n) < 0) throw invalid('n', 'at least 0', n)
  return n as number
}

/** Whether a game of either kind has ended. */
const isOver = (state: object): boolean => !['ready', 'playing'].includes((state as { status: string }).status)

/** What every game offers. */
export abstract class Game<State extends Grid, Options extends Size> extends Observable<State> {
  /** @internal */
  declare readonly hidden: Hidden<State, HeldGame<Handle, State, Options>>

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

  /** Every step of this board or round, the undone ones too. */
  history(): Step[] {
    const source = this.read()
    const [played, log] = source.call((handle) => [handle.played(), fromValue<number[]>(handle.log())] as const)
    // The engine's `Step` has the layout.
    return log.map((bits, index) => ({
      kind: source.kind.stepKinds[bits & 7]!,
      ...(bits >> 5 ? toMove((bits >> 5) - 1, source.options.cols) : {}),
      ...(bits & 24 ? { player: ((bits >> 3) & 3) as 1 | 2 } : {}),
      undone: index >= played,
    }))
  }

  /** Undoes or redoes to the position after `n` steps of `history()`, as one change. Refusal: `NOTHING_TO_REDO`. */
  goTo(n: number): MoveResult {
    const away = count(n) - this.use().source.call((handle) => handle.played())
    return this.travel(away > 0, Math.abs(away))
  }

  /**
   * Calls `listener` when a new step ends the game, and returns the function that unsubscribes it. To load a finished
   * game, or to come back to an ending by `redo` or `goTo`, is no new step.
   */
  onEnd(listener: (state: State) => void): () => void {
    callback('listener', listener)
    const stepped = (this.use().source.stepped ??= new WeakSet())
    return this.subscribe((state) => stepped.has(state) && isOver(state) && listener(state))
  }

  /** The whole game as JSON for `load`, secrets and undo and redo steps included. */
  save(): string {
    const saved = this.read().call((handle) => handle.save())
    return typeof saved === 'string' ? saved : JSON.stringify(saved)
  }

  /** The board as a player sees it, a line per row. */
  ascii(): string {
    return this.read().call((handle) => handle.ascii())
  }

  /** With `record`: milliseconds from the first reveal or piece to now or the end, without pauses. */
  elapsed(): number {
    return this.read().callRecorded((handle) => handle.elapsed())
  }

  /** With `record`: stops a running clock until `resume()` or the next move. */
  pause(): void {
    this.holdClock(true)
  }

  /** With `record`: ends a pause. */
  resume(): void {
    this.holdClock(false)
  }

  /** With `record`: every attempt on this board or in this round, for `replay` and `verify`. It holds the secrets. */
  recording(): Recording {
    return fromValue(this.read().callRecorded((handle) => handle.recording()))
  }

  /** Frees the game's memory now; using it afterwards throws `DISPOSED`. Never required. */
  dispose(): void {
    const { source, audience } = this.use()
    source.dispose()
    audience.clear()
  }

  /**
   * @internal Has a recorded game read the time from `now`. Its clock goes on from its last reading, as of what `now`
   * gives at this call: after `load`, that should be the time of the save.
   */
  useClock(now: () => number): void {
    if ((this.options as Partial<RecordSetting>).record) this.use().source.useClock(now)
  }

  /** @internal Goes on as a saved game, whichever entry saved it. Whoever holds this one, or listens to it, keeps it. */
  become(saved: string): void {
    this.use().source.become(loading(saved))
    this.outdated()
  }

  /** @internal Whether `elapsed()` is growing. */
  isTiming(): boolean {
    return this.read().callRecorded((handle) => handle.isTiming())
  }

  /** @internal */
  holdClock(pause: boolean): void {
    const hasChanged = this.use().source.callRecorded((handle) => {
      const wasPaused = handle.isPaused()
      handle.holdClock(pause)
      return handle.isPaused() !== wasPaused
    })
    if (hasChanged) this.outdated('')
  }

  /** @internal */
  travel(forward: boolean, n: unknown): MoveResult {
    const steps = isAbsent(n) ? 1 : count(n)
    const moved = this.use().source.call((handle) => handle.travel(forward, steps))
    return steps === 0 ? toMoveResult(moved) : this.moved(moved, false)
  }

  /** @internal Announces a move that the engine has judged. */
  moved(moved: Moved, isNewStep = true): MoveResult {
    if (!isRefusal(moved)) this.outdated(moved, isNewStep)
    return toMoveResult(moved)
  }

  /** @internal Announces a change to these cells, or to any. */
  outdated(moved?: Moved, isNewStep = false): void {
    const { source } = this.use()
    source.outdate(moved)
    if (isNewStep) source.stepped?.add(source.snapshot())
    this.changed()
  }
}
