import { GameError } from '../../core/error'
import type { Limits } from '../limits'
import type { Connection } from './socket'
import { TokenBucket } from './token-bucket'

/** A connection that goes this many times over its rate is not listening to refusals, and is cut off. */
const FLOOD_FACTOR = 10
const FORGET_EVERY_MS = 2000

export const tooHasty = () => new GameError('RATE_LIMITED', 'too many requests (limits.messagesPerSecond)')

/** What a connection has left to spend. */
export interface Budget {
  readonly messages: TokenBucket
  readonly newRooms: TokenBucket
}

/** Keeps each connection's and each address's account. */
export class Rates {
  private readonly addresses = new Map<string, Budget & { connections: number }>()
  private forgottenAt = 0

  constructor(private readonly limits: Limits) {}

  /** Counts a connection from the moment that it opens, whether or not it goes on to speak the protocol. */
  open(connection: Connection, address: string): Budget | GameError {
    const { messagesPerSecond, connectionsPerAddress: limit } = this.limits
    this.forgetIdleAddresses()
    const account = this.addresses.get(address) ?? { connections: 0, ...sharedBudget(this.limits) }
    this.addresses.set(address, account)
    account.connections += 1
    connection.once('close', () => (account.connections -= 1))
    cutOffFloods(connection, FLOOD_FACTOR * messagesPerSecond)
    if (account.connections > limit) {
      return new GameError('RATE_LIMITED', `an address may have ${limit} connections (limits.connectionsPerAddress)`)
    }
    const messages = new TokenBucket(messagesPerSecond, 2 * messagesPerSecond, account.messages)
    return { messages, newRooms: account.newRooms }
  }

  private forgetIdleAddresses(): void {
    if (performance.now() - this.forgottenAt < FORGET_EVERY_MS) return
    this.forgottenAt = performance.now()
    for (const [address, { connections, messages, newRooms }] of this.addresses) {
      if (connections === 0 && messages.isFull() && newRooms.isFull()) this.addresses.delete(address)
    }
  }
}

/** Together, an address's connections may send as much as a tenth of them could, and at least as much as ten. */
function sharedBudget({ messagesPerSecond, connectionsPerAddress, newRoomsPerHour }: Limits): Budget {
  const perSecond = messagesPerSecond * Math.max(10, connectionsPerAddress / 10)
  return {
    messages: new TokenBucket(perSecond, 2 * perSecond),
    newRooms: new TokenBucket(newRoomsPerHour / 3600, newRoomsPerHour),
  }
}

/** Closes a connection that sends far too much, of any kind, or that does not read what it is sent. */
function cutOffFloods(connection: Connection, perSecond: number): void {
  const packets = new TokenBucket(perSecond, 2 * perSecond)
  const maxUnsent = Math.max(1000, 2 * perSecond)
  let unsent = 0
  connection.on('packet', () => packets.take() || connection.close(true))
  connection.on('packetCreate', () => ++unsent <= maxUnsent || connection.close(true))
  connection.on('drain', () => (unsent = 0))
}
