import type { InARowHandle, MinesweeperHandle } from '../runtime/binding'
import { callEngine, GameError } from './error'
import { forEachRun, type Moved } from './move-result'
import type { Subject } from './observable'
import { Rows } from './rows'
import type { Grid, Size, Timed } from './types'

/** The methods that `src/handle.rs` gives every class. */
export type Handle = Omit<Pick<MinesweeperHandle, keyof MinesweeperHandle & keyof InARowHandle>, Apart> & {
  copy(original: Handle): void
}

/** Both classes have these, with arguments of their own. */
type Apart = 'copy' | 'create' | 'reset'

/** What tells one kind of game from another. */
export interface Kind<H extends Handle, State extends Grid> {
  newHandle(): H
  /** Emptied handles. Only a finalizer can free one, and a loop that never yields runs no finalizer. */
  readonly spareHandles: H[]
  /** The cell for each digit of `looks`. */
  readonly palette: readonly State['cells'][number][number][]
  /** Completes a state from the engine's summary, which is JSON. */
  describe(grid: Pick<State, keyof Grid> & Timed, summary: string): State
}

const MAX_SPARE_HANDLES = 1024

const pageClock = (): number => performance.now()

/** Made one by one, handles would lie between the games in memory, and cut what `dispose()` frees into small pieces. */
const HANDLES_AT_ONCE = 32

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
  /** Only a game that is recorded has one. */
  private now: (() => number) | undefined

  /** `fill` puts a game into an empty handle. */
  constructor(
    private readonly kind: Kind<H, State>,
    fill: (handle: H) => void,
  ) {
    this.handle = takeHandle(kind)
    try {
      if (this.call((handle) => (fill(handle), handle.isRecorded()))) this.useClock(pageClock)
    } catch (error) {
      this.dispose()
      throw error
    }
  }

  call<T>(method: (handle: H) => T): T {
    const { handle } = this
    if (!handle) throw new GameError('DISPOSED', 'the game has been disposed')
    if (this.now) handle.tick(Math.round(this.now()), false)
    return callEngine(() => method(handle))
  }

  /** The game's clock goes on from its last reading, by this one. */
  useClock(now: () => number): void {
    this.now = now
    this.handle?.tick(Math.round(now()), true)
  }

  get options(): Options {
    return (this.settled ??= this.call((handle) => {
      const rules = JSON.parse(handle.options(), (_, value: unknown) => Object.freeze(value)) as Options
      return Object.freeze({ ...rules, record: handle.isRecorded() })
    }))
  }

  snapshot(): State {
    return (this.state ??= this.call((handle) => {
      const { rows, cols } = this.options
      this.rows ??= new Rows(rows, cols, this.kind.palette)
      const cells = this.rows.read((start, end) => handle.looks(start, end))
      const paused = this.now !== undefined && handle.isPaused()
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
    return copy
  }

  /** Takes on all that another game of this kind holds. */
  become(other: HeldGame<H, State, Options>): void {
    other.call((original) => this.call((handle) => handle.copy(original)))
    this.now = other.now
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
