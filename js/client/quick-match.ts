// A pairing is a room that both seekers must call `ready` in. Until then either can call it off, and seeks again.
import type { Level } from 'gridplay'
import { GameError } from '../core/error'
import type { Action, GameRequest, WithdrawRequest } from '../protocol/messages'
import { withdraw } from './tickets'
import { hasCode, Interrupted, type Link, RETRY_MS } from './link'
import { Membership } from './membership'
import { randomKey } from './random-key'
import type { Roster } from './roster'

/** A partner who has not said `ready` by then has gone. */
const PARTNER_MS = 3000
/** Seeking again keeps the room from expiring, and mends a listing that a dying server took. */
const RELIST_MS = 15_000

/** The computer player that takes the other seat if nobody has come by a time, as `performance.now()` reads it. */
export interface Fallback {
  level: Level
  at: number
}

export interface Search {
  signal?: AbortSignal
  fallback?: Fallback
  onOutage?(isDown: boolean): void
}

/** Whether the room changes within this time. */
function changes(membership: Membership, withinMs: number): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(false), withinMs)
    membership.onChange = () => (clearTimeout(timer), resolve(true))
  })
}

async function say(membership: Membership, action: Action): Promise<void> {
  const result = await membership.act(action)
  if (!result.ok && result.code === 'RATE_LIMITED') {
    throw new GameError('RATE_LIMITED', 'too many requests (limits.messagesPerSecond)')
  }
}

/** Whether this attempt ends in a match. */
async function pairUp(
  membership: Membership,
  game: GameRequest,
  withdrawal: WithdrawRequest,
  { fallback, onOutage }: Search,
): Promise<boolean> {
  try {
    await membership.seek(game, withdrawal.claim)
    while (membership.seat !== null && !membership.hasEnded) {
      const { room, table } = membership.replica
      withdrawal.room = room
      onOutage?.(!membership.connected)
      if (!table.ready) return true
      const hasPartner = table.players.length === 2
      const untilFallback = fallback && !hasPartner ? fallback.at - performance.now() : Infinity
      if (!membership.connected) await membership.catchUp()
      else if (hasPartner && !table.ready.includes(membership.seat)) await say(membership, { type: 'ready' })
      else if (untilFallback <= 0) await say(membership, { type: 'addComputer', level: fallback!.level })
      else if (untilFallback < RELIST_MS) await changes(membership, untilFallback)
      else if (!(await changes(membership, hasPartner ? PARTNER_MS : RELIST_MS)))
        await say(membership, { type: 'giveUp' })
    }
  } catch (error) {
    if (!(error instanceof Interrupted) && !hasCode(error, 'ROOM_NOT_FOUND')) throw error
  }
  return false
}

function unlessAborted<T>(signal: AbortSignal | undefined, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal!.reason)
    signal?.addEventListener('abort', abort)
    work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort))
  })
}

/** Pauses, and then waits for a connection, for however long. */
async function outlastOutage(link: Link, signal: AbortSignal | undefined): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, RETRY_MS))
  while (!link.isConnected && !link.isClosed && !signal?.aborted) {
    await link.connection(link.deadline()).catch((error: unknown) => {
      if (!hasCode(error, 'UNAVAILABLE')) throw error
    })
  }
}

/** A search that cannot begin fails. Once a server has listed the seeker, it outlasts any outage. */
export async function quickMatch(
  link: Link,
  roster: Roster,
  game: GameRequest,
  { signal, fallback, onOutage: listener }: Search,
) {
  let wasDown = false
  // Called by itself, so that the listener's error is not taken for the search's.
  const onOutage = (isDown: boolean) =>
    isDown !== wasDown && ((wasDown = isDown), queueMicrotask(() => listener?.(isDown)))
  for (let hasBegun = false; ;) {
    if (signal?.aborted) throw signal.reason
    const membership = new Membership<never>(link, roster)
    const withdrawal = { claim: randomKey(), member: membership.member }
    let [isMatched, isDown] = [false, false]
    const takeBack = () => (membership.end(), withdraw(link, withdrawal))
    link.farewells.add(takeBack)
    try {
      isMatched = await unlessAborted(signal, pairUp(membership, game, withdrawal, { fallback, onOutage }))
      if (isMatched) return membership
    } catch (error) {
      isDown = (hasBegun || Boolean(membership.replica)) && hasCode(error, 'UNAVAILABLE')
      if (!isDown || link.isClosed || signal?.aborted) throw error
      onOutage(true)
    } finally {
      hasBegun ||= Boolean(membership.replica)
      link.farewells.delete(takeBack)
      if (!isMatched) takeBack()
    }
    if (isDown && !signal?.aborted) await unlessAborted(signal, outlastOutage(link, signal))
  }
}
