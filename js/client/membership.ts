import { GameError } from '../core/error'
import type { MoveResult } from '../core/types'
import { differences } from '../protocol/faces'
import type { Action, ActRequest, GameRequest, JoinRequest, RoomRefusal, Ruling, Update } from '../protocol/messages'
import { isMove, roomNotFound } from '../protocol/requests'
import { withTicket, withdrawEarlier } from './tickets'
import { Follower } from './follower'
import { hasCode } from './link'
import { randomKey } from './random-key'
import type { Replica } from './replica'
import { ANY_ROOM } from './roster'
import { afterMove, awaitsNews, isSamePosition, seenFor } from './seen'

/** News that is older than this when a call meets it was missed, rather than still on its way. */
const CROSSING_MS = 750

/** The server's ruling on a call. By the time that it arrives, `state` shows what the call did. */
export type RoomResult = MoveResult<RoomRefusal>

const accepted = (changed: number[]): RoomResult => ({ ok: true, changed: Object.freeze(changed) })
const refused = (code: RoomRefusal): RoomResult => ({ ok: false, code })

function refuseIfHasty(error: unknown): RoomResult {
  if (hasCode(error, 'RATE_LIMITED')) return refused('RATE_LIMITED')
  throw error
}

/** A client's stay in one room, and the calls that it makes there. */
export class Membership<State = unknown> extends Follower {
  private seq = 0
  /** Calls go out one at a time, so that only the last can be in doubt when a connection drops. */
  private lastCall: Promise<unknown> = Promise.resolve()
  private hasLeft = false
  /** The actions that have no ruling yet, each with the room as its player knew it. */
  private readonly intents = new Set<{ madeOn: Replica }>()

  snapshot(): State {
    return this.replica.state as State
  }

  create(game: GameRequest): Promise<void> {
    const request = { ...game, member: this.member, claim: randomKey() }
    return this.enter(undefined, request.claim, (deadline) =>
      this.admit(this.link.request('create', request, deadline), request.claim),
    )
  }

  join(room: string, token: string | undefined, isWatching: boolean): Promise<void> {
    const ticket = randomKey()
    this.token = token ?? null
    return this.enter(room, ticket, (deadline) =>
      isWatching
        ? this.askToJoin({ member: this.member, room, token }, deadline)
        : this.askForSeat(room, ticket, deadline),
    )
  }

  /** It is sent once only: the server calls a pairing off when a connection drops. */
  async seek(game: GameRequest, ticket: string): Promise<void> {
    const deadline = this.link.deadline()
    this.listAs(ANY_ROOM)
    await this.link.connection(deadline)
    if (this.hasEnded) return
    await this.admit(this.link.request('seek', { ...game, member: this.member, claim: ticket }, deadline), ticket)
  }

  takeSeat(): Promise<RoomResult> {
    const [{ room }, ticket] = [this.replica, randomKey()]
    const sit = async (deadline: number) => {
      if (this.hasLeft) return refused('NOT_SEATED')
      if (this.seat !== null) return accepted([])
      const before = this.replica
      // A join that fails ends the stay on the server.
      await this.askForSeat(room, ticket, deadline).catch((error: unknown) => (this.check(), Promise.reject(error)))
      return this.seat === null ? refused('NO_FREE_SEAT') : accepted(this.changedSince(before))
    }
    return withTicket(this.link, { claim: ticket, room }, () => this.call(sit)).catch(refuseIfHasty)
  }

  act(action: Action): Promise<RoomResult> {
    const [seq, intent] = [++this.seq, { madeOn: this.replica }]
    const isEarly = this.intents.size === 0 && this.connected && awaitsNews(action, this.replica, this.seat)
    const [calledAt, outages] = [performance.now(), this.outages]
    const submit = (deadline: number) =>
      this.submit({ member: this.member, seq, action, seen: seenFor(action, intent.madeOn) }, deadline)
    let before: Replica | undefined
    let ruling: Ruling | undefined
    this.intents.add(intent)
    return this.call(async (deadline) => {
      if (this.hasLeft) return refused('NOT_SEATED')
      before ??= this.replica
      ruling ??= await submit(deadline)
      // The caller may read why in `state`, but a refusal stands even if catching up fails.
      if ('refusal' in ruling) await this.reach(ruling.revision, deadline).catch(() => {})
      // The call has only crossed the news that it expected, as when one program moves for both sides.
      if ('outdated' in ruling && isEarly && outages === this.outages && performance.now() - calledAt < CROSSING_MS) {
        intent.madeOn = this.replica
        ruling = undefined
        ruling = await submit(deadline)
      }
      if ('refusal' in ruling) return refused(ruling.refusal)
      await this.reach('update' in ruling ? ruling.update.revision : ruling.revision, deadline)
      if (!('update' in ruling)) return accepted(this.changedSince(before))
      // Calls that wait behind this one were made knowing of it, though not of any reply to a move.
      for (const later of this.intents) {
        if (later === intent || !isSamePosition(later.madeOn, before)) continue
        later.madeOn = isMove(action) ? afterMove(later.madeOn, ruling.update) : this.replica
      }
      return accepted(ruling.update.changed)
    })
      .catch(refuseIfHasty)
      .finally(() => this.intents.delete(intent))
  }

  async finishedGame(): Promise<string | null> {
    const { save } = await this.call((deadline) => this.link.request('finished', { member: this.member }, deadline))
    return save
  }

  /** Resolves once the client is in touch with the room. */
  catchUp(): Promise<void> {
    return this.call(async () => {})
  }

  async leave(): Promise<void> {
    try {
      await this.call(async (deadline) => {
        if (this.hasLeft) return
        this.isLeaving = true
        await this.link.request('leave', { member: this.member }, deadline).finally(() => (this.isLeaving = false))
        this.hasLeft = true
        this.sit(null)
        this.end()
      })
    } catch (error) {
      if (!hasCode(error, 'ROOM_NOT_FOUND')) throw error
    }
  }

  private async enter(room: string | undefined, ticket: string, ask: (deadline: number) => Promise<void>) {
    const { link, member } = this
    const deadline = link.deadline()
    this.listAs(room ?? ANY_ROOM)
    try {
      await withTicket(link, { claim: ticket, room, member }, () => link.persist(deadline, () => ask(deadline)))
    } catch (error) {
      this.end()
      throw error
    }
  }

  private askForSeat(room: string, ticket: string, deadline: number): Promise<void> {
    const token = this.token ?? this.roster.formerToken(room)
    return this.askToJoin({ member: this.member, room, token, claim: ticket }, deadline)
  }

  private askToJoin(request: JoinRequest, deadline: number): Promise<void> {
    const { link } = this
    const asking = withdrawEarlier(link, request.room, deadline).then(() => link.request('join', request, deadline))
    return this.admit(asking, request.claim)
  }

  private call<T>(task: (deadline: number) => Promise<T>): Promise<T> {
    const deadline = this.link.deadline()
    const attempt = async () => {
      if (this.isStale) await this.link.within(deadline, this.rejoin())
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

  /** The caller reads `state` next, so a move that it cannot show yet is not reported as made. */
  private async reach(revision: number, deadline: number): Promise<void> {
    if (this.replica.revision >= revision) return
    // A refusal for haste would now tell the caller that the move did not count.
    await this.link.within(deadline, this.rejoin()).catch((error: unknown) => {
      if (!hasCode(error, 'RATE_LIMITED')) throw error
    })
    if (this.replica.revision >= revision) return
    throw new GameError('UNAVAILABLE', 'the server took the move, but the room cannot be read to show it')
  }

  private changedSince(before: Replica): number[] {
    return differences(before.state.cells, this.replica.state.cells).changed
  }
}
