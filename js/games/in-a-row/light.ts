import { binding } from '#backend'
import packed from '#wasm/in-a-row-rules'
import { loading, needsFullEntry } from '../../core/game'
import type { DomEvent } from '../../core/types'
import { initOptions, prepare } from '../../runtime/init'
import type { InitOptions } from '../../runtime/types'
import { type AnyHandle, creating, settingUp } from './arguments'
import type { InARowOptions, InARowPreset, InARowState, SetUpOptions } from './types'
import { HeldGame, type Fill, type Kind } from '../../core/held-game'
import { bindHandlers } from '../../core/observable'
import { Program } from '../../runtime/program'
import { AnyInARow, HANDLERS, type HeldInARow } from './rules'
import { LOOK } from './state'

const program = new Program('in-a-row-rules', packed)
const KIND: Kind<AnyHandle, InARowState> = {
  ...LOOK,
  newHandle: () => new (binding(program).InARowRulesHandle)() as AnyHandle,
  spareHandles: [],
}

const open = (fill: Fill<AnyHandle>): HeldInARow<AnyHandle> => new HeldGame(KIND, fill)

/**
 * Tic-tac-toe, four in a row, Connect Four, gomoku, renju, or any other game in which a line of pieces wins.
 * This class has the rules alone. The one from `gridplay` adds searches, recordings and the readers of text.
 *
 * @example
 * const game = new InARow('connect-four')
 * game.drop(3)
 * game.state.turn // 2
 */
export class InARow extends AnyInARow {
  /** Starts a game from a preset or from options. */
  constructor(options: InARowPreset | InARowOptions)
  /** @internal */
  constructor(held: HeldInARow)
  constructor(options: unknown) {
    super(options instanceof HeldGame ? (options as HeldInARow) : open(creating(options)))
  }

  /** Compiles this game's WebAssembly without blocking the page. */
  static async init(options?: InitOptions | DomEvent): Promise<void> {
    if ('search' in Object(options)) throw needsFullEntry('search')
    await prepare(program, initOptions('options', options))
  }

  /**
   * Starts a game from cells as in `state.cells`. Their pieces are no moves, and every round starts from them. Throws
   * `INVALID_BOARD` if a piece floats or both sides have a line.
   */
  static fromBoard(options: InARowPreset | InARowOptions, board: InARowState['cells'], setUp?: SetUpOptions): InARow {
    if (typeof board === 'string') throw needsFullEntry('a board as text')
    return new InARow(open(settingUp(options, board, setUp)))
  }

  /** Restores a game from `save()`, as text or parsed, on either build. */
  static load(saved: string | object): InARow {
    return new InARow(open(loading(saved)))
  }

  clone(): InARow {
    return new InARow(this.read().clone())
  }
}

bindHandlers(InARow.prototype, ...HANDLERS)
