import { Minesweeper } from 'gridplay/rules'
import { markRaw, reactive } from 'vue'
import { callback, integer, invalid, record, seed } from '../core/arguments'
import { GameError } from '../core/error'

/** A cell of `boardList`. */
export interface ICell {
  /** The index of the cell's row, so `boardList[x][y]` is this cell. The methods take the two the other way round. */
  x: number
  /** The index of the cell in its row. */
  y: number
  /** -1 for a mine, else the number of mines around the cell, hidden or not. */
  value: number
  /** Opened by a click or a flood, or shown as a mine after a loss. */
  isRevealed: boolean
  /** The player's mark. It protects nothing, and stays when the cell is revealed. */
  isFlagged: boolean
}

/** The optional second argument of `MineSweeper`. */
export interface MineSweeperOptions {
  /** Decides the mines of this board and of those that follow it. */
  seed?: string | number
  /** The mines of the first board, counted along `boardList` row by row. */
  mineIndexes?: readonly number[]
  /** Called in place of the alert, 200 ms after the last move. */
  onEnd?: (outcome: 'won' | 'lost') => void
}

type OnEnd = NonNullable<MineSweeperOptions['onEnd']>

/** An alert blocks painting, so the page gets this long to show the last move. */
const END_DELAY_MS = 200
const ALERTS = { won: '游戏胜利！！！！', lost: '游戏失败！！！！' }

/** A loss leaves a flagged mine under its flag, where this class shows it. */
const SHOWN_AFTER_LOSS = ['open', 'mine', 'exploded', 'flagged']

const alertOutcome: OnEnd = (outcome) => globalThis.alert?.(ALERTS[outcome])

// The engine checks the mines.
const checkOptions = record({ seed, mineIndexes: (_name, value) => value as number[], onEnd: callback<OnEnd> })

function hiddenCells(game: Minesweeper): ICell[][] {
  const { rows, cols } = game.options
  const values = game.layout() as Int8Array
  return Array.from({ length: rows }, (_, x) =>
    Array.from(values.subarray(x * cols, (x + 1) * cols), (value, y) => ({
      x,
      y,
      value,
      isRevealed: false,
      isFlagged: false,
    })),
  )
}

/**
 * A drop-in for the `MineSweeper` class of a Vue front end: reactive by itself, with the same members and quirks.
 * New code is better served by `Minesweeper`.
 */
export class MineSweeper {
  /** @internal `dealer` lays every board but one that was given. */
  private readonly engine: { readonly dealer: Minesweeper; game: Minesweeper; readonly onEnd: OnEnd }
  /** @internal */
  private readonly view: { boardList: ICell[][] }

  /** Lays `size` mines on `size` × `size` cells at once, so the first click may lose. */
  constructor(size: number, options?: MineSweeperOptions) {
    if (integer('size', size) < 2) throw invalid('size', 'at least 2', size)
    const { seed, mineIndexes, onEnd = alertOutcome } = checkOptions('options', options)
    const dealer = new Minesweeper({ rows: size, cols: size, mines: size, firstClick: 'any', flags: 'mark', seed })
    const game =
      mineIndexes === undefined
        ? dealer
        : Minesweeper.fromBoard({ rows: size, cols: size, mineIndexes }, { flags: 'mark' })
    this.engine = markRaw({ dealer, game, onEnd })
    this.view = reactive({ boardList: hiddenCells(game) })
  }

  /** The cells, row by row. The list and its cells stay live until `resetGame`. */
  get boardList(): ICell[][] {
    return this.view.boardList
  }

  /** Reveals `boardList[y][x]`, flagged or not, and floods from a 0. A mine reveals all mines. */
  revealCell(x: number, y: number): void {
    this.cellAt(x, y)
    const { game, onEnd } = this.engine
    const result = game.reveal(y, x)
    if (!result.ok) return

    const { cells, cols, status } = game.state
    const { boardList } = this
    const shown = status === 'lost' ? SHOWN_AFTER_LOSS : ['open']
    const changed = result.changed.map((at) => boardList[Math.floor(at / cols)]![at % cols]!)
    for (const cell of status === 'lost' ? boardList.flat() : changed) {
      cell.isRevealed = shown.includes(cells[cell.x]![cell.y]!.kind)
    }
    if (status === 'won' || status === 'lost') setTimeout(() => onEnd(status), END_DELAY_MS)
  }

  /** Toggles the mark on `boardList[y][x]`, unless the cell is revealed or the game is over. */
  flagCell(x: number, y: number): void {
    const cell = this.cellAt(x, y)
    const { game } = this.engine
    if (game.toggleFlag(y, x).ok) cell.isFlagged = game.state.cells[y]![x]!.kind === 'flagged'
  }

  /** Starts again with new mines and a new `boardList` of the same size. */
  resetGame(): void {
    const { dealer } = this.engine
    dealer.reset()
    this.engine.game = dealer
    this.view.boardList = hiddenCells(dealer)
  }

  /** @internal Reports a bad position in this class's own words, `x` and `y`. */
  private cellAt(x: number, y: number): ICell {
    const cell = this.boardList[integer('y', y)]?.[integer('x', x)]
    if (cell) return cell
    const { cols } = this.engine.game.options
    throw new GameError('OUT_OF_BOUNDS', `x and y must be from 0 to ${cols - 1}, got ${x} and ${y}`)
  }
}
