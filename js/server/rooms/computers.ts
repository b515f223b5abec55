import { setMaxListeners } from 'node:events'
import { setTimeout } from 'node:timers/promises'
import { GameError } from '../../core/error'
import { actOn, think, type Thoughts } from '../games/computer'
import type { Limits } from '../limits'
import type { Report } from '../report'
import type { Presence } from './presence'
import { Queues } from './queues'
import type { Rooms } from './rooms'
import type { Timeouts } from './timeouts'

/** So that a person sees their own move before the reply. */
const PAUSE_MS = 250
const SHORTEST_SEARCH_MS = 20

/**
 * Finds the computer players of this server their time to think. A search runs outside any transaction, and its move
 * counts only if the position is unchanged. So it is made once, however many servers have found one.
 */
export class Computers {
  /** The rooms that are being seen to, and those of them that have changed since they were last looked at. */
  private readonly working = new Map<string, Promise<void>>()
  private readonly changed = new Set<string>()
  private readonly cores: Queues
  /** Addresses take turns, so that one with many rooms holds up only itself. */
  private readonly addresses: Queues
  private readonly stopping = new AbortController()

  constructor(
    private readonly rooms: Rooms,
    private readonly presence: Presence,
    private readonly timeouts: Timeouts,
    private readonly limits: Limits,
    private readonly report: Report,
  ) {
    this.cores = new Queues(limits.computerSearches)
    this.addresses = new Queues(limits.computerSearches)
    setMaxListeners(0, this.stopping.signal)
  }

  /** A computer player owes something in this room. */
  wake(id: string): void {
    this.changed.add(id)
    if (!this.working.has(id)) this.working.set(id, this.work(id))
  }

  async stop(): Promise<void> {
    this.stopping.abort()
    await Promise.all(this.working.values())
  }

  private async work(id: string): Promise<void> {
    const { signal } = this.stopping
    try {
      while (this.changed.delete(id)) {
        await setTimeout(PAUSE_MS, undefined, { signal })
        const address = this.presence.addressIn(id) ?? ''
        await this.addresses.run(address, () => this.cores.run('', () => this.play(id, address)))
      }
    } catch (error) {
      // The room's alarm has it tried again.
      if (!signal.aborted && !(error instanceof GameError)) this.report('a computer player failed', error)
    } finally {
      this.working.delete(id)
      this.changed.delete(id)
    }
  }

  /** Its turn at a core is one search for a move, and one for a draw that is offered meanwhile. */
  private async play(id: string, address: string): Promise<void> {
    const { signal } = this.stopping
    let thoughts: Thoughts | undefined
    for (let searches = 0; ; searches++) {
      signal.throwIfAborted()
      this.changed.delete(id)
      const question = await this.rooms.transact(id, (transaction) => {
        this.timeouts.checkClock(transaction)
        return actOn(transaction, thoughts)
      })
      if (!question) return
      if (searches === 2) return void this.changed.add(id)
      const { computerMoveMs } = this.limits
      const crowd = Math.max(1, this.cores.load('')) * Math.max(1, this.addresses.load(address))
      const share = Math.max(SHORTEST_SEARCH_MS, computerMoveMs / crowd)
      const timeMs = Math.min(computerMoveMs, share, question.mostMs)
      thoughts = await think(question, thoughts, { timeMs, signal }).catch((cause: unknown) => {
        throw new Error('its search failed', { cause })
      })
    }
  }
}
