import { integer } from '../../core/arguments'
import { toMove } from '../../core/cells'
import { Game } from '../../core/game'
import type { HeldGame, Look } from '../../core/held-game'
import { toMoveResult } from '../../core/move-result'
import type { Hidden } from '../../core/observable'
import { randomSeed } from '../../core/seed'
import type { DomEvent, Move, MoveResult } from '../../core/types'
import { fromValue } from '../../runtime/binding'
import { type AnyHandle, markNumber, resetOptions } from './arguments'
import { CELLS } from './faces'
import type { Mark, MinesweeperSettings, MinesweeperState, MinesweeperStats } from './types'

export type HeldMinesweeper<H extends AnyHandle = AnyHandle> = HeldGame<H, MinesweeperState, MinesweeperSettings>

export const LOOK: Look<MinesweeperState> = {
  palette: CELLS,
  stepKinds: ['reveal', 'mark', 'chord', 'mark', 'flagChord'],
  describe(grid, answer) {
    const summary = fromValue<Omit<MinesweeperState, keyof typeof grid>>(answer)
    Object.freeze(summary.startCell)
    return Object.assign(grid, summary)
  },
}

export const HANDLERS = ['undo', 'redo', 'reset', 'restart', 'pause', 'resume'] as const

/** A `Minesweeper` of either entry: the rules, with every move. */
export abstract class AnyMinesweeper extends Game<MinesweeperState, MinesweeperSettings> {
  /** @internal */
  declare readonly hidden: Hidden<MinesweeperState, HeldMinesweeper>

  /** An independent copy, with the history and without the subscribers. */
  abstract clone(): AnyMinesweeper

  /** @internal Names the class in stored text, where a minifier would change its own name. */
  get gameName(): string {
    return 'minesweeper'
  }

  /**
   * Opens a cell, and floods from it if no mine is beside it. While nothing is open and `state.startCell` is set, it
   * opens that cell instead, flagged or not. Refusals: `REVEALED`, `FLAGGED`, `GAME_OVER`, `NO_GUESS_FAILED`.
   */
  reveal(row: number, col: number): MoveResult {
    return this.moved(this.use().source.call((handle) => handle.reveal(integer('row', row), integer('col', col))))
  }

  /** Removes a flag, or sets one in place of any question mark. Refusals: `REVEALED`, `GAME_OVER`. */
  toggleFlag(row: number, col: number): MoveResult {
    return this.moved(this.use().source.call((handle) => handle.toggleFlag(integer('row', row), integer('col', col))))
  }

  /** Opens the other neighbours of a number that has that many flags around it. Refusals: `CANNOT_CHORD`, `GAME_OVER`. */
  chord(row: number, col: number): MoveResult {
    return this.moved(this.use().source.call((handle) => handle.chord(integer('row', row), integer('col', col))))
  }

  /** Gives a closed cell a mark. If it has that one, nothing changes. Refusals: `REVEALED`, `GAME_OVER`. */
  setMark(row: number, col: number, mark: Mark): MoveResult {
    const moved = this.use().source.call((handle) =>
      handle.setMark(integer('row', row), integer('col', col), markNumber('mark', mark)),
    )
    return typeof moved !== 'number' && moved.length === 0 ? toMoveResult(moved) : this.moved(moved)
  }

  /** Goes from no mark to a flag, to a question mark, and back to none. Refusals: `REVEALED`, `GAME_OVER`. */
  cycleMark(row: number, col: number): MoveResult {
    return this.moved(this.use().source.call((handle) => handle.cycleMark(integer('row', row), integer('col', col))))
  }

  /** Flags the neighbours of a number that has exactly that many closed ones. Refusals: `CANNOT_CHORD`, `GAME_OVER`. */
  flagChord(row: number, col: number): MoveResult {
    return this.moved(this.use().source.call((handle) => handle.flagChord(integer('row', row), integer('col', col))))
  }

  /** The up to eight cells that touch a cell, from the top left. */
  neighbours(row: number, col: number): Move[] {
    const cells = this.use().source.call((handle) => handle.neighbours(integer('row', row), integer('col', col)))
    return fromValue<number[]>(cells).map((index) => toMove(index, this.options.cols))
  }

  /**
   * Starts a new board with the same options: from this seed, from one that follows from a seed that was given before,
   * or else from a secure random one. After `fromBoard` the mines stay, unless a seed is given. Where they are sure to
   * stay, a recording notes a `restart`.
   */
  reset(options?: { seed?: string | number } | DomEvent): void {
    const { seed } = resetOptions('options', options)
    this.use().source.call((handle) => handle.reset(seed, handle.drawsSeeds() ? randomSeed() : ''))
    this.outdated()
  }

  /** Starts again on the same mines, with no history. */
  restart(): void {
    this.use().source.call((handle) => handle.restart())
    this.outdated()
  }

  /** This board's seed, which is a secret; `null` after `fromBoard`. */
  get seed(): string | null {
    return fromValue<[string | null]>(this.read().call((handle) => handle.seed()))[0]
  }

  /** The cell that the mines were laid around, if any. With `options` and `seed` it gives this board again. */
  get startCell(): Move | null {
    const index = this.read().call((handle) => handle.start())
    return index === null ? null : toMove(index, this.options.cols)
  }

  /** The secret, by flat index: -1 for a mine, else the number of mines around the cell. `null` until they are laid. */
  layout(): Int8Array | null {
    return this.read().call((handle) => handle.layout())
  }

  /** 3BV and other figures; `null` until the game ends, as they tell about hidden cells. */
  stats(): MinesweeperStats | null {
    return fromValue(this.read().call((handle) => handle.stats()))
  }
}
