import type { InARowHandle, MinesweeperHandle } from '../backend/binding'
import { callEngine, GameError } from '../checks/error'
import { forEachRun, type Moved } from './move-result'
import type { Subject } from '../stores/observable'
import { Rows } from './rows'
import type { Grid, Size } from './types'

/** The methods that `src/handle.rs` gives every class. */
export type Handle = Pick<
  MinesweeperHandle | InARowHandle,
  'clear' | 'load' | 'save' | 'options' | 'summary' | 'looks' | 'ascii' | 'travel'
> & { copy(original: Handle): void }

/** What tells one kind of game from another. */
export interface Kind<H extends Handle, State extends Grid> {
  newHandle(): H
  /** Emptied handles. Only a finalizer can free one, and a loop that never yields runs no finalizer. */
  readonly spareHandles: H[]
  /** The cell for each digit of `looks`. */
  readonly palette: readonly State['cells'][number][number][]
  /** Completes a state from the engine's summary, which is JSON. */
  describe(grid: Pick<State, keyof Grid>, summary: string): State
}

const MAX_SPARE_HANDLES = 1024

/** One game in Rust, and its snapshot, which is built only when read. */
export class HeldGame<H extends Handle, State extends Grid, Options extends Size> implements Subject<State> {
  private handle: H | undefined
  private rows: Rows<unknown> | undefined
  private state: State | undefined
  private settled: Options | undefined

  /** `fill` puts a game into an empty handle. */
  constructor(
    private readonly kind: Kind<H, State>,
    fill: (handle: H) => void,
  ) {
    this.handle = kind.spareHandles.pop() ?? callEngine(kind.newHandle)
    try {
      this.call(fill)
    } catch (error) {
      this.dispose()
      throw error
    }
  }

  call<T>(method: (handle: H) => T): T {
    const { handle } = this
    if (!handle) throw new GameError('DISPOSED', 'the game has been disposed')
    return callEngine(() => method(handle))
  }

  get options(): Options {
    return (this.settled ??= JSON.parse(
      this.call((handle) => handle.options()),
      (_, value: unknown) => Object.freeze(value),
    ) as Options)
  }

  snapshot(): State {
    return (this.state ??= this.call((handle) => {
      const { rows, cols } = this.options
      this.rows ??= new Rows(rows, cols, this.kind.palette)
      const cells = this.rows.read((start, end) => handle.looks(start, end))
      return Object.freeze(this.kind.describe({ rows, cols, cells }, handle.summary()))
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
    return this.call((original) => new HeldGame(this.kind, (handle) => handle.copy(original)))
  }

  dispose(): void {
    if (!this.handle) return
    this.handle.clear()
    if (this.kind.spareHandles.length < MAX_SPARE_HANDLES) this.kind.spareHandles.push(this.handle)
    this.handle = this.settled = undefined
    this.outdate()
  }
}
