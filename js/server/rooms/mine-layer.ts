import { Minesweeper } from 'gridplay'
import { GameError } from '../../core/error'
import type { Refusal } from '../../core/types'
import type { Unlaid } from '../games/match'
import { Queues } from './queues'

const MAX_WAITING_PER_ADDRESS = 32
/** Fewer than the package runs at once, so that one address cannot take them all. */
const SEARCHES_PER_ADDRESS = 2

/** The game with its mines and without the reveal, or why the reveal is refused. */
export type Laid = { save: string } | { refusal: Refusal }

export interface Asker {
  readonly address: string
  readonly connection: string
  /** Aborts when the connection ends. */
  readonly signal: AbortSignal
}

/** Shares the searches for no-guess boards: a connection has one at a time, and an address's connections take turns. */
export class MineLayer {
  private readonly connections = new Queues()
  private readonly addresses = new Queues(SEARCHES_PER_ADDRESS)
  private readonly waiting = new Map<string, number>()

  async lay({ address, connection, signal }: Asker, unlaid: Unlaid): Promise<Laid> {
    const waiting = this.waiting.get(address) ?? 0
    if (waiting >= MAX_WAITING_PER_ADDRESS) {
      throw new GameError('RATE_LIMITED', `an address may wait for ${MAX_WAITING_PER_ADDRESS} no-guess boards at once`)
    }
    this.waiting.set(address, waiting + 1)
    try {
      return await this.connections.run(connection, () => this.addresses.run(address, () => search(unlaid, signal)))
    } finally {
      const left = this.waiting.get(address)! - 1
      if (left > 0) this.waiting.set(address, left)
      else this.waiting.delete(address)
    }
  }
}

async function search({ save, reveal, start }: Unlaid, signal: AbortSignal): Promise<Laid> {
  signal.throwIfAborted()
  const game = Minesweeper.load(save)
  try {
    // A reveal off the board throws, and must leave the room without mines.
    game.neighbours(reveal.row, reveal.col)
    const { row, col } = start ?? reveal
    // A flag on the start cell stops no reveal, but would stop `layMines`.
    if (start && game.state.cells[row]?.[col]?.kind === 'flagged') game.toggleFlag(row, col)
    const laying = await game.layMines(row, col, { signal })
    return laying.ok ? { save: game.save() } : { refusal: laying.code }
  } catch (cause) {
    // Why a thread failed is for the operator alone, who is told of whatever is no `GameError`.
    if (signal.aborted || (cause as GameError).code === 'OUT_OF_BOUNDS') throw cause
    throw new Error('the search for a no-guess board failed', { cause })
  } finally {
    game.dispose()
  }
}
