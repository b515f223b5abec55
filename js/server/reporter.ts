import { setTimeout } from 'node:timers/promises'
import type { Settings } from './options'
import type { StoredResult, WaitingResult } from './rooms/ended-game'
import type { Rooms } from './storage/rooms'
import { type BeatRequest, LEASE_MS } from './time/beat'

const MAX_AT_ONCE = 100
const [FIRST_RETRY_MS, LONGEST_RETRY_MS] = [1000, 3_600_000]

/** Tells `onGameEnd` of the results in the store, which keeps each until it has been told without a failure. */
export class Reporter {
  private readonly delivering = new Map<string, Promise<void>>()

  constructor(
    private readonly rooms: Rooms,
    private readonly settings: Settings,
  ) {}

  workload(): Omit<BeatRequest, 'server'> {
    const capacity = this.settings.onGameEnd ? MAX_AT_ONCE - this.delivering.size : 0
    return { delivering: [...this.delivering.keys()], capacity }
  }

  take(results: StoredResult[], now: number): void {
    for (const result of results) {
      if (this.delivering.has(result.id)) continue
      // If the store fails here, the result's lease runs out and it is told again.
      const forget = () => void this.delivering.delete(result.id)
      this.delivering.set(result.id, this.deliver(result, now).then(forget, forget))
    }
  }

  /** Waits for the calls under way, for as long as nobody else would be given them. */
  async finish(): Promise<void> {
    if (this.delivering.size === 0) return
    const waiting = new AbortController()
    await Promise.race([Promise.all(this.delivering.values()), setTimeout(LEASE_MS, null, { signal: waiting.signal })])
    waiting.abort()
  }

  private async deliver({ id, json }: StoredResult, now: number): Promise<void> {
    const { at, game } = JSON.parse(json) as WaitingResult
    const { onGameEnd, onError } = this.settings
    try {
      await onGameEnd!(game)
    } catch (cause) {
      onError(new Error(`onGameEnd failed for the game ${id}, and will be called again`, { cause }))
      // Each wait is as long as all before it. No later beat may renew the lease over it.
      this.delivering.delete(id)
      return this.rooms.postponeResult(id, now + Math.min(LONGEST_RETRY_MS, Math.max(FIRST_RETRY_MS, now - at)))
    }
    await this.rooms.forgetResult(id)
  }
}
