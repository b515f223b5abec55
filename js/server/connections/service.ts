import { once } from 'node:events'
import { setImmediate, setTimeout } from 'node:timers/promises'
import { GameError } from '../../checks/error'
import type { Failure } from '../../protocol/messages'
import { checkAct, checkCreate, checkJoin, checkLeave } from '../../protocol/requests'
import { sendWholeFrames } from './frames'
import type { Caller, Gate } from './gate'
import type { Hub } from '../hub'
import type { PlayerSocket } from './socket'
import { Visitor } from './visitor'

const FAREWELL_MS = 1000

/** Answers the requests of every connection, and knows when it has answered them all. */
export class Service {
  private busy = 0
  private onIdle?: () => void
  private batch?: Promise<void>
  private closing = false

  constructor(
    private readonly hub: Hub,
    gate: Gate,
  ) {
    hub.io.engine.on('connection', (connection: PlayerSocket['conn']) => gate.open(connection))
    hub.io.engine.on('connection', sendWholeFrames)
    hub.io.use((socket, next) => {
      const caller = gate.admit(socket)
      if (!(caller instanceof GameError)) return next()
      next(Object.assign(new Error(caller.message), { data: { code: caller.code } }))
    })
    hub.io.on('connection', (socket) => this.serve(socket, gate.admit(socket) as Caller))
  }

  /** Finishes the requests under way, hangs up, and records that the players are gone. Their clients reconnect. */
  async close(): Promise<void> {
    this.closing = true
    await this.idle()
    // A connection closes once its last replies are written. One that does not read them is not waited for.
    const closed = [...this.hub.io.sockets.sockets.values()].map(({ conn }) => {
      const closing = once(conn, 'close')
      conn.close()
      return closing
    })
    await Promise.race([Promise.all(closed), setTimeout(FAREWELL_MS, undefined, { ref: false })])
    this.hub.io.engine.close()
    await this.idle()
  }

  private serve(socket: PlayerSocket, caller: Caller): void {
    const visitor = new Visitor(this.hub, socket, caller)
    socket.onAny((name: unknown, ...args: unknown[]) => {
      const reply = args.at(-1)
      // Without an acknowledgement there is no way to answer. While closing, the client asks another server instead.
      if (typeof reply !== 'function' || this.closing) return
      void this.track(() => dispatch(visitor, caller, name, args[0]), reply as (answer: object) => void)
    })
    socket.on('disconnect', () => void this.track(() => visitor.end()))
  }

  private async track<T>(work: () => Promise<T>, reply?: (answer: T | Failure) => void): Promise<void> {
    this.busy += 1
    let answer: T | Failure
    try {
      await this.nextBatch()
      answer = await work()
    } catch (error) {
      answer = this.failureOf(error)
    }
    reply?.(answer)
    if (--this.busy === 0) this.onIdle?.()
  }

  /**
   * Lets the event loop finish reading first. Under load, many requests then pass through each stage together (judge,
   * announce, reply), which keeps that stage in the processor's caches. A lone request waits for nothing.
   */
  private nextBatch(): Promise<void> {
    return (this.batch ??= setImmediate().then(() => (this.batch = undefined)))
  }

  private async idle(): Promise<void> {
    if (this.busy > 0) await new Promise<void>((resolve) => (this.onIdle = resolve))
  }

  /** Only the messages of coded errors are written for clients. A bad save's might quote the mines. */
  private failureOf(error: unknown): Failure {
    if (error instanceof GameError && error.code !== 'INVALID_SAVE') {
      return { error: { code: error.code, message: error.message } }
    }
    this.hub.settings.onError(error)
    return { error: { code: 'UNAVAILABLE', message: "the server failed. The reason is in the server's log" } }
  }
}

function dispatch(visitor: Visitor, caller: Caller, name: unknown, request: unknown): Promise<object> {
  if (!caller.messages.take()) {
    throw new GameError('RATE_LIMITED', 'too many requests (limits.messagesPerSecond)')
  }
  switch (name) {
    case 'act':
      return visitor.act(checkAct(request))
    case 'create':
      return visitor.create(checkCreate(request))
    case 'join':
      return visitor.join(checkJoin(request))
    case 'leave':
      return visitor.leave(checkLeave(request))
    default:
      throw new GameError('INVALID_ARGUMENT', 'a request must be named create, join, act or leave')
  }
}
