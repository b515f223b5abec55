import {
  fromValue,
  type InARowRulesHandle,
  type MinesweeperHandle,
  type MinesweeperRulesHandle,
  type InARowHandle,
  type Value,
} from '../runtime/binding'
import { now } from '../runtime/clock'
import { callEngine, fromEngine, GameError } from './error'
import { deepFreeze } from './freeze'
import { forEachRun, type Moved } from './move-result'
import type { Subject } from './observable'
import { Rows } from './rows'
import type { Grid, Size, Step, Timed } from './types'

/** The methods that two classes share, less those that take arguments of their own in each. */
type Shared<A, B> = Omit<Pick<A, keyof A & keyof B>, 'copy' | 'create' | 'reset'> & { copy(original: Handle): void }

/** What `src/handle` gives every class. */
export interface Handle extends Shared<MinesweeperRulesHandle, InARowRulesHandle> {}

/** With what it adds for recordings. */
export type RecordingHandle = Shared<MinesweeperHandle, InARowHandle>

/** Puts a game into an empty handle, and tells whether that game is recorded. */
export type Fill<H> = (handle: H) => boolean | void

/** How a game's state is built. */
export interface Look<State extends Grid> {
  /** The cell for each digit of `looks`. */
  readonly palette: readonly State['cells'][number][number][]
  /** The name of each kind of step, in the engine's order. */
  readonly stepKinds: readonly Step['kind'][]
  /** Completes a state from the engine's summary. */
  describe(grid: Pick<State, keyof Grid> & Timed, summary: Value): State
}

/** What tells one class of game from another. */
export interface Kind<H extends Handle, State extends Grid> extends Look<State> {
  newHandle(): H
  /** Emptied handles. Only a finalizer can free one, and a loop that never yields runs no finalizer. */
  readonly spareHandles: H[]
}

const MAX_SPARE_HANDLES = 1024

/** Made one by one, handles would lie between the games in memory, and cut what `dispose()` frees into small pieces. */
const HANDLES_AT_ONCE = 512

function takeHandle<H>({ spareHandles, newHandle }: { spareHandles: H[]; newHandle(): H }): H {
  if (spareHandles.length === 0) {
    for (let count = 0; count < HANDLES_AT_ONCE; count++) spareHandles.push(callEngine(newHandle))
  }
  return spareHandles.pop() as H
}

/** One game in Rust, and its snapshot, which is built only when read. */
export class HeldGame<H extends Handle, State extends Grid, Options extends Size> implements Subject<State> {
  private handle: H | undefined
  private rows: Rows<unknown> | undefined
  private state: State | undefined
  private settled: Options | undefined
  /** The sides that computer players hold. No clone or save knows of them. */
  heldSides?: Set<{ player: number }>
  sideListeners?: Set<() => void>
  /** Once `onEnd` listens: the states that a new step led to. */
  stepped?: WeakSet<State>
  /** The clock of the composable that holds the game, for a board to cover itself by. */
  clock?: { readonly paused: { readonly value: boolean }; resume(): void }
  /** What `gridplay/records` keeps of the file that the game was read from. A clone shares it. */
  file?: object
  /** Only a game that is recorded has one. */
  private now: (() => number) | undefined

  constructor(
    readonly kind: Kind<H, State>,
    fill: Fill<H>,
  ) {
    this.handle = takeHandle(kind)
    try {
      this.become(fill)
    } catch (error) {
      this.dispose()
      throw error
    }
  }

  call<T>(method: (handle: H) => T): T {
    const { handle } = this
    if (!handle) throw new GameError('DISPOSED', 'the game has been disposed')
    if (this.now) (handle as Handle as RecordingHandle).tick(Math.round(this.now()), false)
    try {
      return method(handle)
    } catch (error) {
      throw fromEngine(error)
    }
  }

  /** As `call`, for the clock and the recording. */
  callRecorded<T>(method: (handle: RecordingHandle) => T): T {
    return this.call((handle) => {
      if (this.now) return method(handle as Handle as RecordingHandle)
      throw new GameError('INVALID_ARGUMENT', "this needs a game with record: true, of a class from 'gridplay'")
    })
  }

  /** The game's clock goes on from its last reading, by this one. */
  useClock(clock: () => number): void {
    this.now = clock
    ;(this.handle as Handle as RecordingHandle).tick(Math.round(clock()), true)
  }

  get options(): Options {
    return (this.settled ??= this.call((handle) =>
      deepFreeze({ ...fromValue<Options>(handle.options()), record: !!this.now }),
    ))
  }

  snapshot(): State {
    return (this.state ??= this.call((handle) => {
      const { rows, cols } = this.options
      this.rows ??= new Rows(rows, cols, this.kind.palette)
      const cells = this.rows.read((start, end) => handle.looks(start, end))
      const paused = this.now !== undefined && (handle as Handle as RecordingHandle).isPaused()
      return Object.freeze(this.kind.describe({ rows, cols, cells, paused }, handle.summary()))
    }))
  }

  /** Drops the snapshot after a change to these cells, or to any. */
  outdate(moved?: Moved): void {
    const { rows } = this
    this.state = undefined
    if (moved === undefined) this.rows = undefined
    else if (rows) forEachRun(moved, (first, last) => rows.touch(first, last))
  }

  clone(): HeldGame<H, State, Options> {
    const copy = this.call((original) => new HeldGame<H, State, Options>(this.kind, (handle) => handle.copy(original)))
    if (this.now) copy.useClock(this.now)
    copy.file = this.file
    return copy
  }

  /** Holds another game in place of this one. */
  become(fill: Fill<H>): void {
    const isRecorded = this.call(fill)
    this.now = this.file = undefined
    if (isRecorded) this.useClock(now)
    this.settled = undefined
  }

  dispose(): void {
    if (!this.handle) return
    this.handle.clear()
    if (this.kind.spareHandles.length < MAX_SPARE_HANDLES) this.kind.spareHandles.push(this.handle)
    this.handle = this.settled = undefined
    this.outdate()
  }
}
