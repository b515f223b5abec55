import type { IncomingMessage } from 'node:http'
import { GameError } from '../../core/error'
import { PROTOCOL_VERSION } from '../../protocol/messages'
import { addressOf } from './address'
import { Allowance } from './allowance'
import type { PlayerSocket } from './socket'
import { checkIdentity, type Identity } from '../identity'
import type { Limits } from '../limits'
import type { Settings } from '../options'

/** A connection that goes this many times over its rate is not listening to refusals, and is cut off. */
const FLOOD_FACTOR = 10
const LOOPBACK_HOSTS = ['localhost', '127.0.0.1', '[::1]']

type Connection = PlayerSocket['conn']

/** Who is at the other end of a connection, and what they have left to spend. */
export interface Caller {
  readonly address: string
  /** The id of its socket. */
  readonly connection: string
  readonly user?: Identity
  readonly messages: Allowance
  readonly newRooms: Allowance
}

interface Account {
  connections: number
  readonly messages: Allowance
  readonly newRooms: Allowance
}

/** Decides who may connect, and keeps each connection's and each address's account. */
export class Gate {
  private readonly addresses = new Map<string, Account>()
  private readonly callers = new WeakMap<Connection, Omit<Caller, 'connection'> | GameError>()

  constructor(private readonly settings: Settings) {}

  /** Counts a connection from the moment that it opens, whether or not it goes on to speak the protocol. */
  open(connection: Connection): void {
    const { limits, trustedProxies } = this.settings
    const address = addressOf(connection.request, trustedProxies)
    const account = this.addresses.get(address) ?? newAccount(limits)
    this.addresses.set(address, account)
    account.connections += 1
    connection.once('close', () => (account.connections -= 1))
    this.cutOffFloods(connection)

    const messages = new Allowance(limits.messagesPerSecond, 2 * limits.messagesPerSecond, account.messages)
    const refusal = this.refusal(connection.request, account.connections)
    this.callers.set(connection, refusal ?? { address, messages, newRooms: account.newRooms })
  }

  /** Refusals wait until the Socket.IO handshake, because a browser cannot read why a WebSocket was turned away. */
  async admit({ id, conn, handshake }: PlayerSocket): Promise<Caller> {
    if (handshake.auth.protocol !== PROTOCOL_VERSION) {
      const problem = `this server speaks version ${PROTOCOL_VERSION} of the gridplay protocol, and the client does not`
      throw new GameError('UNAVAILABLE', problem)
    }
    const caller = this.callers.get(conn)!
    if (caller instanceof GameError) throw caller
    return { ...caller, connection: id, user: await this.identify(handshake, caller.messages) }
  }

  forgetIdleAddresses(): void {
    for (const [address, { connections, messages, newRooms }] of this.addresses) {
      if (connections === 0 && messages.isFull() && newRooms.isFull()) this.addresses.delete(address)
    }
  }

  private async identify({ auth, headers }: PlayerSocket['handshake'], messages: Allowance) {
    const { identify } = this.settings
    if (!identify) return undefined
    if (!messages.take()) throw new GameError('RATE_LIMITED', 'too many requests (limits.messagesPerSecond)')
    try {
      const user = await identify({ auth: auth.user, headers })
      if (user !== null) return checkIdentity(user)
    } catch (cause) {
      // Whatever the site throws is for its operator, who is told of what is no `GameError`.
      throw new Error('identify failed', { cause })
    }
    throw new GameError('UNAUTHORIZED', 'the server does not know this player')
  }

  private refusal({ headers }: IncomingMessage, connections: number): GameError | undefined {
    const limit = this.settings.limits.connectionsPerAddress
    if (headers.origin !== undefined && !this.allows(headers.origin, headers.host)) {
      return new GameError(
        'UNAVAILABLE',
        `pages from ${headers.origin} may not use this server. Add that to its origins`,
      )
    }
    if (connections > limit) {
      return new GameError('RATE_LIMITED', `an address may have ${limit} connections (limits.connectionsPerAddress)`)
    }
    return undefined
  }

  private allows(origin: string, host: string | undefined): boolean {
    const { origins } = this.settings
    if (origins) return origins.includes('*') || origins.includes(origin)
    if (!URL.canParse(origin)) return false
    const page = new URL(origin)
    return page.host === host || LOOPBACK_HOSTS.includes(page.hostname)
  }

  /** Closes a connection that sends far too much, of any kind, or that does not read what it is sent. */
  private cutOffFloods(connection: Connection): void {
    const perSecond = FLOOD_FACTOR * this.settings.limits.messagesPerSecond
    const packets = new Allowance(perSecond, 2 * perSecond)
    const maxUnsent = Math.max(1000, 2 * perSecond)
    let unsent = 0
    connection.on('packet', () => packets.take() || connection.close(true))
    connection.on('packetCreate', () => ++unsent <= maxUnsent || connection.close(true))
    connection.on('drain', () => (unsent = 0))
  }
}

/** Together, an address's connections may send as much as a tenth of them could, and at least as much as ten. */
function newAccount({ messagesPerSecond, connectionsPerAddress, newRoomsPerHour }: Limits): Account {
  const perSecond = messagesPerSecond * Math.max(10, connectionsPerAddress / 10)
  return {
    connections: 0,
    messages: new Allowance(perSecond, 2 * perSecond),
    newRooms: new Allowance(newRoomsPerHour / 3600, newRoomsPerHour),
  }
}
