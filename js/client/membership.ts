import { GameError } from '../checks/error'
import type { MoveResult } from '../game/types'
import { differences } from '../protocol/faces'
import type { Action, ActRequest, Admission, GameRequest, RoomRefusal, Update, Ruling } from '../protocol/messages'
import { roomNotFound } from '../protocol/requests'
import { RETRY_MS, type Link } from './link'
import { randomKey } from './random-key'
import { advance, replicaOf, type Replica } from './replica'
import type { Follower, Roster } from './roster'

/** The server's ruling on a call. By the time that it arrives, `state` shows what the call did. */
export type RoomResult = MoveResult<RoomRefusal>

/** A client's stay in one room. It keeps the replica up to date, whatever is lost or repeated on the way. */
export class Membership<State = unknown> implements Follower {
  replica!: Replica
  seat: number | null = null
  token: string | null = null
  connected = false
  expired = false
  onChange = () => {}

  private readonly member = randomKey()
  private seq = 0
  /** Calls go out one at a time, so that only the last can be in doubt when a connection drops. */
  private lastCall: Promise<unknown> = Promise.resolve()
  private isLeaving = false
  private hasLeft = false
  private isStale = false
  private rejoining?: Promise<void>
  /** While a snapshot is on its way: the messages that came first, and may be newer than it. */
  private early: (() => void)[] | null = null
  /** While a ruling is on its way: the updates that overtook it. */
  private ahead: Update[] | null = null
  private retry?: ReturnType<typeof setTimeout>

  constructor(
    private readonly link: Link,
    private readonly roster: Roster,
  ) {}

  snapshot(): State {
    return this.replica.state as State
  }

  async create(game: GameRequest): Promise<void> {
    const request = { ...game, member: this.member, claim: randomKey() }
    const deadline = this.link.deadline()
    await this.link.persist(deadline, () => this.admit(this.link.request('create', request, deadline), request.claim))
    this.roster.add(this.replica.room, this)
  }

  async join(room: string, token: string | undefined): Promise<void> {
    const request = { room, token, member: this.member, claim: randomKey() }
    const deadline = this.link.deadline()
    this.token = token ?? null
    this.roster.add(room, this)
    try {
      await this.link.persist(deadline, () => this.admit(this.link.request('join', request, deadline), request.claim))
    } catch (error) {
      this.roster.remove(room, this)
      throw error
    }
  }

  async act(action: Action): Promise<RoomResult> {
    const request = { member: this.member, seq: ++this.seq, action }
    let before: Replica | undefined
    try {
      return await this.call(async (deadline): Promise<RoomResult> => {
        if (this.hasLeft) return { ok: false, code: 'NOT_SEATED' }
        before ??= this.replica
        const ruling = await this.submit(request, deadline)
        // The caller reads `state` next. The ruling stands even if catching up fails.
        await this.rejoining?.catch(() => {})
        if ('refusal' in ruling) return { ok: false, code: ruling.refusal }
        const { changed } =
          'update' in ruling ? ruling.update : differences(before.state.cells, this.replica.state.cells)
        return { ok: true, changed: Object.freeze(changed) }
      })
    } catch (error) {
      if (hasCode(error, 'RATE_LIMITED')) return { ok: false, code: 'RATE_LIMITED' }
      throw error
    }
  }

  async leave(): Promise<void> {
    try {
      await this.call(async (deadline) => {
        if (this.hasLeft) return
        this.isLeaving = true
        await this.link.request('leave', { member: this.member }, deadline).finally(() => (this.isLeaving = false))
        this.hasLeft = true
        this.seat = this.token = null
        this.end()
      })
    } catch (error) {
      if (!hasCode(error, 'ROOM_NOT_FOUND')) throw error
    }
  }

  receive(update: Update): void {
    if (this.early) return void this.early.push(() => this.receive(update))
    if (this.ahead && update.revision > this.replica.revision + 1) return void this.ahead.push(update)
    if (update.revision !== this.replica.revision + 1) return this.check(update.revision)
    this.replica = advance(this.replica, update)
    // The same token, in another tab, has given up the seat.
    if (!this.replica.table.players.some(({ seat }) => seat === this.seat)) this.seat = this.token = null
    this.onChange()
  }

  /** Joins again if the server is ahead, or does not say where it is. */
  check(revision = Infinity): void {
    if (this.early) return void this.early.push(() => this.check(revision))
    if (!this.replica || this.isLeaving || revision <= this.replica.revision) return
    this.isStale = true
    if (this.link.socket.connected) this.rejoin().catch(() => {})
  }

  disconnected(): void {
    this.isStale = true
    if (!this.connected) return
    this.connected = false
    this.onChange()
  }

  /** Stops following the room. */
  end(): void {
    clearTimeout(this.retry)
    if (this.replica) this.roster.remove(this.replica.room, this)
    this.isStale = this.connected = false
    this.onChange()
  }

  private call<T>(task: (deadline: number) => Promise<T>): Promise<T> {
    const deadline = this.link.deadline()
    const attempt = async () => {
      if (this.isStale) await this.rejoin()
      if (this.expired) throw roomNotFound()
      return task(deadline)
    }
    const result = this.lastCall.then(() => this.link.persist(deadline, attempt))
    this.lastCall = result.catch(() => {})
    return result
  }

  private async submit(request: ActRequest, deadline: number): Promise<Ruling> {
    const ahead: Update[] = (this.ahead = [])
    try {
      const ruling = await this.link.request('act', request, deadline).finally(() => (this.ahead = null))
      if ('update' in ruling) this.roster.deliver(ruling.update)
      else this.check(ruling.revision)
      return ruling
    } finally {
      for (const update of ahead) this.receive(update)
    }
  }

  private rejoin(): Promise<void> {
    return (this.rejoining ??= this.rejoinUntilFresh().finally(() => (this.rejoining = undefined)))
  }

  private async rejoinUntilFresh(): Promise<void> {
    clearTimeout(this.retry)
    try {
      while (this.isStale) {
        // Without a claim, so a spectator stays one.
        const request = { member: this.member, room: this.replica.room, token: this.token ?? undefined }
        await this.admit(this.link.request('join', request, this.link.deadline()))
      }
    } catch (error) {
      if (hasCode(error, 'ROOM_NOT_FOUND')) {
        this.expired = true
        return this.end()
      }
      if (this.link.socket.connected) this.retry = setTimeout(() => this.check(), RETRY_MS)
      this.disconnected()
      throw error
    }
  }

  private async admit(asking: Promise<Admission>, claim?: string): Promise<void> {
    const early: (() => void)[] = (this.early = [])
    const { snapshot, seat, claimed } = await asking.finally(() => (this.early = null))
    this.replica = replicaOf(snapshot)
    this.seat = seat
    this.token = seat === null ? null : claimed ? claim! : this.token
    this.isStale = false
    this.connected = true
    this.onChange()
    for (const handle of early) handle()
  }
}

const hasCode = (error: unknown, code: GameError['code']) => error instanceof GameError && error.code === code
