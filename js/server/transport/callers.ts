import { GameError } from '../../core/error'
import { PROTOCOL_VERSION } from '../../protocol/messages'
import { checkIdentity, type Identity } from '../identity'
import type { Settings } from '../options'
import { addressOf } from './address'
import { originRefusal } from './origins'
import { type Budget, Rates, tooHasty } from './rates'
import type { Connection, PlayerSocket } from './socket'

/** Who is at the other end of a connection. */
export interface Caller extends Budget {
  readonly address: string
  /** The id of its socket. */
  readonly connection: string
  readonly user?: Identity
}

/** Decides who may connect. */
export class Callers {
  private readonly rates: Rates
  private readonly opened = new WeakMap<Connection, Omit<Caller, 'connection'> | GameError>()

  constructor(private readonly settings: Settings) {
    this.rates = new Rates(settings.limits)
  }

  open(connection: Connection): void {
    const { request } = connection
    const address = addressOf(request, this.settings.trustedProxies)
    const budget = this.rates.open(connection, address)
    const refusal = originRefusal(request.headers, this.settings.origins)
    this.opened.set(connection, refusal ?? (budget instanceof GameError ? budget : { address, ...budget }))
  }

  /** Refusals wait until the Socket.IO handshake, because a browser cannot read why a WebSocket was turned away. */
  async admit({ id, conn, handshake }: PlayerSocket): Promise<Caller> {
    if (handshake.auth.protocol !== PROTOCOL_VERSION) {
      const problem = `this server speaks version ${PROTOCOL_VERSION} of the gridplay protocol, and the client does not`
      throw new GameError('UNAVAILABLE', problem)
    }
    const caller = this.opened.get(conn)!
    if (caller instanceof GameError) throw caller
    return { ...caller, connection: id, user: await this.identify(handshake, caller) }
  }

  private async identify({ auth, headers }: PlayerSocket['handshake'], { messages }: Budget) {
    const { identify } = this.settings
    if (!identify) return undefined
    if (!messages.take()) throw tooHasty()
    try {
      const user = await identify({ auth: auth.user, headers })
      if (user !== null) return checkIdentity(user)
    } catch (cause) {
      // Whatever the site throws is for its operator, who is told of what is no `GameError`.
      throw new Error('identify failed', { cause })
    }
    throw new GameError('UNAUTHORIZED', 'the server does not know this player')
  }
}
