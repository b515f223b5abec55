import { binding } from '#backend'
import packed from '#wasm/minesweeper-rules'
import { loading, needsFullEntry, starting } from '../../core/game'
import type { DomEvent } from '../../core/types'
import { type AnyHandle, boardOptions, creating, gameOptions, isFile, listImport } from './arguments'
import type {
  MineList,
  MinesweeperBoardOptions,
  MinesweeperOptions,
  MinesweeperPreset,
  MinesweeperState,
} from './types'
import { HeldGame, type Fill, type Kind } from '../../core/held-game'
import { bindHandlers } from '../../core/observable'
import { Program } from '../../runtime/program'
import { AnyMinesweeper, HANDLERS, type HeldMinesweeper, LOOK } from './rules'
import { initOptions, prepare } from '../../runtime/init'
import type { InitOptions } from '../../runtime/types'

const program = new Program('minesweeper-rules', packed)
const KIND: Kind<AnyHandle, MinesweeperState> = {
  ...LOOK,
  newHandle: () => new (binding(program).MinesweeperRulesHandle)() as AnyHandle,
  spareHandles: [],
}

const open = (fill: Fill<AnyHandle>): HeldMinesweeper<AnyHandle> => new HeldGame(KIND, fill)

/**
 * A game of Minesweeper.
 * This class has the rules alone. The one from `gridplay` adds the solver, `noGuess`, recordings and files.
 *
 * @example
 * const game = new Minesweeper('expert')
 * game.reveal(3, 3)
 * game.state.cells[3][3] // { kind: 'open', adjacent: 0 }
 */
export class Minesweeper extends AnyMinesweeper {
  /** Starts a game from a preset or from options. By default it is a beginner's game. */
  constructor(options?: MinesweeperPreset | MinesweeperOptions)
  /** @internal */
  constructor(held: HeldMinesweeper)
  constructor(options?: unknown) {
    super(options instanceof HeldGame ? (options as HeldMinesweeper) : open(creating(gameOptions('options', options))))
  }

  /** Compiles this game's WebAssembly without blocking the page. */
  static async init(options?: InitOptions | DomEvent): Promise<void> {
    await prepare(program, initOptions('options', options))
  }

  /** Starts a game on given mines. The first reveal may lose. */
  static fromBoard(board: MineList, options?: MinesweeperBoardOptions): Minesweeper {
    if (isFile(board)) throw needsFullEntry('a board as text or MBF')
    return new Minesweeper(open(starting(boardOptions('options', options), listImport(board))))
  }

  /** Restores a game from `save()`, as text or parsed, on either build. */
  static load(saved: string | object): Minesweeper {
    return new Minesweeper(open(loading(saved)))
  }

  clone(): Minesweeper {
    return new Minesweeper(this.read().clone())
  }
}

bindHandlers(Minesweeper.prototype, ...HANDLERS)
