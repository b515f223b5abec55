import { integer, invalid } from './arguments'
import { bindHandlers, type Hidden, Observable } from './observable'
import { HeldGame, type Kind, type RecordingHandle } from './held-game'
import { fromValue } from '../runtime/binding'
import { recordingText } from './recording'
import type { Grid, Size } from './types'

/** A game that shows a recording, and where in it. */
class Viewing<State extends Grid, Options extends Size> {
  readonly game: HeldGame<RecordingHandle, State, Options>
  /** The clock's reading at each index. */
  times: number[] = []
  index = 0

  constructor(kind: Kind<RecordingHandle, State>, recording: string) {
    this.game = new HeldGame(kind, (handle) => {
      this.times = fromValue(handle.replay(recording))
      return true
    })
  }

  snapshot(): State {
    return this.game.snapshot()
  }

  call<T>(method: (handle: RecordingHandle) => T): T {
    return this.game.call(method)
  }
}

/**
 * A recording, shown at any of its attempts. `state` is the game's state then. It works in Vue as the games do.
 *
 * @example
 * const replay = Minesweeper.replay(recording)
 * replay.seekTime(5000)
 * replay.state.minesLeft
 */
export class Replay<State extends Grid, Options extends Size = Size> extends Observable<State> {
  /** @internal */
  declare readonly hidden: Hidden<State, Viewing<State, Options>>

  /** @internal */
  constructor(kind: Kind<RecordingHandle, State>, recording: unknown) {
    super(new Viewing(kind, recordingText('recording', recording)))
  }

  /** The options that the game was played with. */
  get options(): Options {
    return this.use().source.game.options
  }

  /** The number of attempts, which is the last index. */
  get length(): number {
    return this.use().source.times.length - 1
  }

  /** The time of the last attempt, in milliseconds. */
  get duration(): number {
    return this.use().source.times[this.length] as number
  }

  /** How many attempts have been made in `state`. It starts at 0. */
  get index(): number {
    return this.read().index
  }

  /** The time of the last of those, in milliseconds. */
  get ms(): number {
    return this.use().source.times[this.index] as number
  }

  /** Shows the game after `index` attempts, from 0 to `length`. */
  seek(index: number): void {
    const viewing = this.use().source
    const touched = viewing.call((handle) => handle.seek(integer('index', index)))
    if (index === viewing.index) return
    viewing.index = index
    viewing.game.outdate(touched)
    this.changed()
  }

  /** Shows the game after every attempt up to this time, which may lie before or after all of them. */
  seekTime(ms: number): void {
    if (typeof ms !== 'number' || Number.isNaN(ms)) throw invalid('ms', 'a number', ms)
    const { times } = this.use().source
    let [reached, beyond] = [0, times.length]
    while (beyond - reached > 1) {
      const middle = (reached + beyond) >> 1
      if ((times[middle] as number) <= ms) reached = middle
      else beyond = middle
    }
    this.seek(reached)
  }

  /** The board as its player saw it then, a line per row. */
  ascii(): string {
    return this.read().call((handle) => handle.ascii())
  }

  /** Frees the replay's memory now; using it afterwards throws `DISPOSED`. Never required. */
  dispose(): void {
    const { source, audience } = this.use()
    source.game.dispose()
    audience.clear()
  }
}

bindHandlers(Replay.prototype)
