import { GameError, type GameErrorCode } from '../core/error'
import type { Failure, Requests, RevisionNotice, Update } from '../protocol/messages'
import { abandon, type Dialler, diallerFor, type ServerSocket } from './dialler'
import { PlayTime } from './play-time'

export const RETRY_MS = 1000

const [FIRST_REDIAL_MS, LONGEST_REDIAL_MS, AFTER_REFUSAL_MS] = [200, 3000, 5000]
/** How long the first reconnection may take. Each later one has as much again, up to `timeoutMs`. */
const DIAL_MS = 3000

/** The connection dropped before the reply came. The request may or may not have arrived. */
export class Interrupted extends Error {}

export const hasCode = (error: unknown, ...codes: GameErrorCode[]) =>
  error instanceof GameError && codes.includes(error.code)

const closed = () => new GameError('UNAVAILABLE', 'the client is closed')

/** What a link tells of its server. */
export interface LinkListener {
  deliver(update: Update): void
  check(notice: RevisionNotice): void
  timeChanged(): void
  connected(): void
  disconnected(): void
  authChanged(): void
}

type Start<T> = (resolve: (value: T) => void, reject: (error: unknown) => void) => void

/** The connection to a server: it reconnects by itself, and turns messages into promises. */
export class Link {
  readonly time = new PlayTime()
  /** What must be said before hanging up. */
  readonly farewells = new Set<() => void>()
  listener?: LinkListener
  isClosed = false
  /** Set from when `identify` refuses a reconnection until one succeeds. */
  authError: GameError | null = null
  private socket?: ServerSocket
  private readonly waiting = new Set<(error: Error) => void>()
  private readonly awaitingConnection = new Set<() => void>()
  /** Why the server turned the latest attempt away, if it did. */
  private refusal?: GameError
  private retry?: ReturnType<typeof setTimeout>

  private constructor(
    private readonly dialler: Dialler,
    private readonly timeoutMs: number,
  ) {}

  static async open(url: URL, timeoutMs: number, auth: unknown): Promise<Link> {
    const link = new Link(await diallerFor(url, auth), timeoutMs)
    const deadline = link.deadline()
    const socket = await link.within(deadline, link.dialler())
    await link.dial(socket, deadline).catch(({ message }: Error) => {
      const problem = `no gridplay server answers at ${url.origin}${url.pathname} (${message})`
      throw link.refusal ?? new GameError('UNAVAILABLE', problem)
    })
    return link
  }

  get isConnected(): boolean {
    return this.socket !== undefined
  }

  /** When a call that starts now gives up. */
  deadline(): number {
    return performance.now() + this.timeoutMs
  }

  /** Runs a task once connected, and again after each reconnection that cuts it short. */
  async persist<T>(deadline: number, task: () => Promise<T>): Promise<T> {
    for (let isRepeat = false; ; isRepeat = true) {
      try {
        if (!this.socket) await this.connection(deadline)
        return await task()
      } catch (error) {
        if (error instanceof Interrupted) continue
        // The first copy may have counted, so the caller must not be told that it was refused.
        if (!isRepeat || !hasCode(error, 'RATE_LIMITED')) throw error
        await new Promise((resolve) => setTimeout(resolve, FIRST_REDIAL_MS))
      }
    }
  }

  async connection(deadline: number): Promise<void> {
    if (this.socket) return
    let wake = () => {}
    const waiting = this.wait<void>(deadline, (resolve) => this.awaitingConnection.add((wake = resolve)))
    await waiting.finally(() => this.awaitingConnection.delete(wake))
  }

  request<Name extends keyof Requests>(name: Name, request: Requests[Name]['request'], deadline: number) {
    return this.wait<Requests[Name]['reply']>(deadline, (resolve, reject) => {
      if (!this.socket) return reject(new Interrupted())
      this.socket.emit(name as string, request, (reply: Requests[Name]['reply'] | Failure) => {
        if ('error' in reply) reject(new GameError(reply.error.code, reply.error.message))
        else resolve(reply)
      })
    })
  }

  /** Waits for a promise, but not past the deadline or the end of the connection. */
  within<T>(deadline: number, promise: Promise<T>): Promise<T> {
    promise.catch(() => {})
    return this.wait(deadline, (resolve, reject) => promise.then(resolve, reject))
  }

  close(): void {
    this.farewells.forEach((say) => say())
    this.isClosed = true
    clearTimeout(this.retry)
    this.socket?.close()
    this.waiting.forEach((fail) => fail(closed()))
  }

  private async dial(socket: ServerSocket, deadline: number): Promise<void> {
    try {
      await this.wait<void>(deadline, (resolve, reject) => {
        socket.on('connect_error', reject).on('disconnect', (reason) => reject(new Error(reason)))
        socket.on('connect', () => (resolve(), this.adopt(socket))).connect()
      })
    } catch (error) {
      abandon(socket)
      const { message, data } = error as Error & { data?: { code: GameErrorCode } }
      this.refusal = data && new GameError(data.code, message)
      if (this.refusal?.code === 'UNAUTHORIZED') this.setAuthError(this.authError ?? this.refusal)
      throw error
    }
  }

  private adopt(socket: ServerSocket): void {
    this.socket = socket
    this.refusal = undefined
    socket
      .on('update', (update) => this.listener?.deliver(update))
      .on('check', (notice) => this.listener?.check(notice))
      .on('time', (notice) => (this.time.set(notice), this.listener?.timeChanged()))
      .on('disconnect', () => {
        socket.off().close()
        this.socket = undefined
        this.waiting.forEach((fail) => fail(this.isClosed ? closed() : new Interrupted()))
        this.listener?.disconnected()
        this.redial(0)
      })
    this.setAuthError(null)
    this.listener?.connected()
    this.awaitingConnection.forEach((wake) => wake())
  }

  private setAuthError(error: GameError | null): void {
    if (error === this.authError) return
    this.authError = error
    this.listener?.authChanged()
  }

  private redial(failures: number): void {
    if (this.isClosed) return
    const delayMs = this.refusal ? AFTER_REFUSAL_MS : Math.min(LONGEST_REDIAL_MS, FIRST_REDIAL_MS * 2 ** failures)
    const attempt = async () => {
      const deadline = Math.min(this.deadline(), performance.now() + DIAL_MS * (failures + 1))
      await this.dial(await this.within(deadline, this.dialler()), deadline)
    }
    // Spread out, so that the players of a server that has died do not all arrive at the next one together.
    this.retry = setTimeout(() => attempt().catch(() => this.redial(failures + 1)), delayMs * (1 - Math.random() / 2))
  }

  private late(): GameError {
    if (this.refusal?.code === 'UNAUTHORIZED') return this.refusal
    return new GameError('UNAVAILABLE', `the server did not answer within ${this.timeoutMs} ms`)
  }

  /** A promise that also ends at the deadline, or with the connection. */
  private wait<T>(deadline: number, start: Start<T>): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      if (this.isClosed) return reject(closed())
      if (performance.now() >= deadline) return reject(this.late())
      const settle = (outcome: () => void) => {
        clearTimeout(timer)
        this.waiting.delete(fail)
        outcome()
      }
      const fail = (error: unknown) => settle(() => reject(error))
      const timer = setTimeout(() => fail(this.late()), deadline - performance.now())
      this.waiting.add(fail)
      start((value) => settle(() => resolve(value)), fail)
    })
  }
}
