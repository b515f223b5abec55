import { setTimeout } from 'node:timers/promises'
import { GameError } from '../../core/error'
import { type Beat, type BeatRequest, LEASE_MS, type StoredResult } from '../clock/beat'
import type { WaitingResult } from '../games/ended-game'
import type { Settings } from '../options'
import type { Store } from '../store/store'

const MAX_AT_ONCE = 100
const [FIRST_RETRY_MS, LONGEST_RETRY_MS] = [1000, 3_600_000]
const LONGEST_TIMER_MS = 2 ** 31 - 1

/** Whether the work is done in time. Its failure is passed on. */
async function isDoneWithin(ms: number, work: unknown, ref: boolean): Promise<boolean> {
  const waiting = new AbortController()
  const late = setTimeout(Math.min(ms, LONGEST_TIMER_MS), false, { signal: waiting.signal, ref })
  return Promise.race([Promise.resolve(work).then(() => true), late]).finally(() => waiting.abort())
}

/** Tells `onGameEnd` of the results in the store, which keeps each until it has been told without a failure. */
export class Outbox {
  private readonly delivering = new Map<string, Promise<void>>()
  private latest = { now: 0, backlogBytes: 0 }
  private isFinished = false

  constructor(
    private readonly store: Store,
    private readonly settings: Settings,
  ) {}

  workload(): Pick<BeatRequest, 'delivering' | 'capacity'> {
    const capacity = this.settings.onGameEnd ? MAX_AT_ONCE - this.delivering.size : 0
    return { delivering: [...this.delivering.keys()], capacity }
  }

  hasWork(): boolean {
    return this.settings.onGameEnd !== undefined && this.latest.backlogBytes > 0
  }

  /** No result is ever dropped, so it is new games that must wait when too many have piled up. */
  checkBacklog(): void {
    if (!this.settings.onGameEnd || this.latest.backlogBytes < this.settings.limits.backlogBytes) return
    throw new GameError('UNAVAILABLE', 'no game can begin until earlier results have been stored (limits.backlogBytes)')
  }

  take({ results, now, backlogBytes }: Beat): void {
    this.latest = { now, backlogBytes }
    for (const result of results) {
      if (this.delivering.has(result.id)) continue
      // If the store fails here, the result's lease runs out and it is told again.
      const forget = () => void this.delivering.delete(result.id)
      this.delivering.set(result.id, this.deliver(result).then(forget, forget))
    }
  }

  /** Waits for the calls under way, for as long as nobody else would be given them, and hands over what is lost. */
  async finish(): Promise<void> {
    await isDoneWithin(LEASE_MS, Promise.all(this.delivering.values()), true)
    this.isFinished = true
    const cause = this.store.fleetingResults?.().map(({ json }) => (JSON.parse(json) as WaitingResult).game)
    if (!cause?.length) return
    const problem = `the server has closed, and onGameEnd has not accepted ${cause.length} of its games. They are the cause`
    this.settings.onError(new Error(problem, { cause }))
  }

  private async deliver({ id, json }: StoredResult): Promise<void> {
    const { at, game } = JSON.parse(json) as WaitingResult
    // A result that was stored before there were computer players does not say that there is none.
    for (const player of game.players) Object.assign(player, { computer: player.computer ?? null })
    const { onGameEnd, onError, limits } = this.settings
    try {
      if (!(await isDoneWithin(limits.gameEndMs, onGameEnd!(game), false))) {
        throw new Error(`it has not returned within ${limits.gameEndMs} ms (limits.gameEndMs)`)
      }
    } catch (cause) {
      if (this.isFinished) return
      const { now } = this.latest
      onError(new Error(`onGameEnd failed for the game ${id}, and will be called again`, { cause }))
      // Each wait is as long as all before it. No later beat may renew the lease over it.
      this.delivering.delete(id)
      return this.store.postponeResult(id, now + Math.min(LONGEST_RETRY_MS, Math.max(FIRST_RETRY_MS, now - at)))
    }
    await this.store.forgetResult(id)
  }
}
