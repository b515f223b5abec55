import { once } from 'node:events'
import { setImmediate, setTimeout } from 'node:timers/promises'
import { GameError } from '../../core/error'
import type { Failure } from '../../protocol/messages'
import type { Host } from '../rooms/host'
import type { Caller, Callers } from './callers'
import type { Connection, PlayerSocket, SocketServer } from './socket'
import { Session } from './session'

const FAREWELL_MS = 1000
/** What a larger batch allocates outlives the collector's nursery. */
const REQUESTS_PER_BATCH = 64

/** Answers the requests of every connection, and knows when it has answered them all. */
export class Dispatcher {
  private readonly sessions = new Set<Session>()
  private busy = 0
  private onIdle?: () => void
  private batch = { room: 0, turn: Promise.resolve() }
  private closing = false

  constructor(
    private readonly io: SocketServer,
    private readonly host: Host,
    callers: Callers,
  ) {
    io.engine.on('connection', (connection: Connection) => callers.open(connection))
    io.use((socket, next) => {
      const refuse = (reason: unknown) => {
        const { code, message } = this.failureOf(reason).error
        next(Object.assign(new Error(message), { data: { code } }))
      }
      callers.admit(socket).then((caller) => ((socket.data = caller), next()), refuse)
    })
    io.on('connection', (socket) => this.serve(socket, socket.data as Caller))
  }

  /** Finishes the requests under way, hangs up, and records that the players are gone. Their clients reconnect. */
  async close(): Promise<void> {
    this.closing = true
    for (const session of this.sessions) session.stopSearches()
    await this.idle()
    // A connection closes once its last replies are written. One that does not read them is not waited for.
    const closed = [...this.io.sockets.sockets.values()].map(({ conn }) => {
      const closing = once(conn, 'close')
      conn.close()
      return closing
    })
    await Promise.race([Promise.all(closed), setTimeout(FAREWELL_MS, undefined, { ref: false })])
    this.io.engine.close()
    await this.idle()
  }

  private serve(socket: PlayerSocket, caller: Caller): void {
    const session = new Session(this.host, socket, caller)
    this.sessions.add(session)
    socket.emit('time', this.host.heartbeat.notice())
    socket.onAny((name: unknown, ...args: unknown[]) => {
      const reply = args.at(-1)
      // Without an acknowledgement there is no way to answer. While closing, the client asks another server instead.
      if (typeof reply !== 'function' || this.closing) return
      void this.track(() => session.answer(name, args[0]), reply as (answer: object) => void)
    })
    socket.on('disconnect', () => {
      this.sessions.delete(session)
      void this.track(() => session.end())
    })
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
    if (this.batch.room === 0) {
      const batch = { room: REQUESTS_PER_BATCH, turn: setImmediate().then(() => void (batch.room = 0)) }
      this.batch = batch
    }
    this.batch.room -= 1
    return this.batch.turn
  }

  private async idle(): Promise<void> {
    if (this.busy > 0) await new Promise<void>((resolve) => (this.onIdle = resolve))
  }

  /** Only the messages of coded errors are written for clients. A bad save's might quote the mines. */
  private failureOf(error: unknown): Failure {
    if (error instanceof GameError && error.code !== 'INVALID_SAVE') {
      return { error: { code: error.code, message: error.message } }
    }
    this.host.settings.onError(error)
    return { error: { code: 'UNAVAILABLE', message: "the server failed. The reason is in the server's log" } }
  }
}
