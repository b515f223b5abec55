import type { Socket } from 'socket.io-client'
import { GameError, type GameErrorCode } from '../checks/error'
import { PROTOCOL_VERSION, SOCKET_PATH, type Failure, type Requests, type ServerEvents } from '../protocol/messages'
import { loadPeer, SOCKET_IO_CLIENT } from '../protocol/peer'

export const RETRY_MS = 1000

/** The connection dropped before the reply came. The request may or may not have arrived. */
class Interrupted extends Error {}

const closed = () => new GameError('UNAVAILABLE', 'the client is closed')

/** The connection to a server: it reconnects by itself, and turns messages into promises. */
export class Link {
  private readonly waiting = new Set<(error: Error) => void>()
  private isClosed = false
  private retry?: ReturnType<typeof setTimeout>

  private constructor(
    readonly socket: Socket<ServerEvents, Record<string, (...args: unknown[]) => void>>,
    private readonly timeoutMs: number,
  ) {
    socket.on('disconnect', () => {
      // Socket.IO would send these first after reconnecting, before the rooms are joined again.
      socket.sendBuffer = []
      this.waiting.forEach((fail) => fail(this.isClosed ? closed() : new Interrupted()))
    })
    // Socket.IO gives up once a server has refused it, though the reason (a limit, say) may pass.
    socket.on('connect_error', () => {
      if (!socket.active && !this.isClosed) this.retry = setTimeout(() => socket.connect(), 5 * RETRY_MS)
    })
  }

  static async open(url: URL, timeoutMs: number): Promise<Link> {
    const { io } = await loadPeer(import('socket.io-client'), SOCKET_IO_CLIENT, 'gridplay/client')
    const socket = io(url.origin, {
      path: url.pathname.replace(/\/$/, '') + SOCKET_PATH,
      transports: ['websocket'],
      auth: { protocol: PROTOCOL_VERSION },
      forceNew: true,
      timeout: timeoutMs,
      reconnectionDelay: 200,
      reconnectionDelayMax: 3000,
    })
    const link = new Link(socket, timeoutMs)
    try {
      await link.wait(link.deadline(), (resolve, reject) => {
        socket.once('connect', () => resolve(undefined)).once('connect_error', reject)
      })
      return link
    } catch (error) {
      link.close()
      const { message, data } = error as Error & { data?: { code: GameErrorCode } }
      if (data) throw new GameError(data.code, message)
      throw new GameError('UNAVAILABLE', `no gridplay server answers at ${url.origin}${url.pathname} (${message})`)
    }
  }

  /** When a call that starts now gives up. */
  deadline(): number {
    return Date.now() + this.timeoutMs
  }

  /** Runs a task once connected, and again after each reconnection that cuts it short. */
  async persist<T>(deadline: number, task: () => Promise<T>): Promise<T> {
    for (;;) {
      try {
        if (!this.socket.connected) await this.reconnection(deadline)
        return await task()
      } catch (error) {
        if (!(error instanceof Interrupted)) throw error
      }
    }
  }

  request<Name extends keyof Requests>(name: Name, request: Requests[Name]['request'], deadline: number) {
    return this.wait<Requests[Name]['reply']>(deadline, (resolve, reject) => {
      if (!this.socket.connected) return reject(new Interrupted())
      this.socket.emit(name as string, request, (reply: Requests[Name]['reply'] | Failure) => {
        if ('error' in reply) reject(new GameError(reply.error.code, reply.error.message))
        else resolve(reply)
      })
    })
  }

  close(): void {
    this.isClosed = true
    clearTimeout(this.retry)
    this.socket.close()
    this.waiting.forEach((fail) => fail(closed()))
  }

  private reconnection(deadline: number): Promise<void> {
    let onConnect = () => {}
    return this.wait<void>(deadline, (resolve) => this.socket.on('connect', (onConnect = resolve))).finally(() =>
      this.socket.off('connect', onConnect),
    )
  }

  /** A promise that also ends at the deadline, or with the connection. */
  private wait<T>(deadline: number, start: (resolve: (value: T) => void, reject: (error: Error) => void) => void) {
    return new Promise<T>((resolve, reject) => {
      const late = () => new GameError('UNAVAILABLE', `the server did not answer within ${this.timeoutMs} ms`)
      if (this.isClosed) return reject(closed())
      if (Date.now() >= deadline) return reject(late())
      const settle = (outcome: () => void) => {
        clearTimeout(timer)
        this.waiting.delete(fail)
        outcome()
      }
      const fail = (error: Error) => settle(() => reject(error))
      const timer = setTimeout(() => fail(late()), deadline - Date.now())
      this.waiting.add(fail)
      start((value) => settle(() => resolve(value)), fail)
    })
  }
}
