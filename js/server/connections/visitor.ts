import { GameError } from '../../core/error'
import type {
  Action,
  ActRequest,
  Admission,
  MemberRequest,
  Requests,
  Ruling,
  WithdrawRequest,
} from '../../protocol/messages'
import { checkAct, checkCreate, checkJoin, checkMember, checkPairing, checkWithdraw } from '../../protocol/requests'
import { digestOf } from '../digest'
import type { Hub } from '../hub'
import { firstReveal } from '../rooms/first-reveal'
import type { HostedRoom } from '../rooms/hosted-room'
import { act, giveUpSeat } from '../rooms/referee'
import type { Transaction } from '../rooms/transaction'
import { charge } from './costs'
import { Entrance } from './entrance'
import type { Caller } from './gate'
import type { PlayerSocket } from './socket'
import { Stays } from './stays'

/** Keeps a promise in a set until it settles. */
function during<T>(underWay: Set<Promise<T>>, work: Promise<T>): Promise<T> {
  underWay.add(work)
  return work.finally(() => underWay.delete(work))
}

const isMove = (action: Action): boolean => 'col' in action || action.type === 'pass' || action.type === 'resign'

/** What one connection may do. */
export class Visitor {
  private readonly stays: Stays
  private readonly entrance: Entrance
  private readonly admissions = new Set<Promise<Admission>>()
  private readonly withdrawals = new Set<Promise<object>>()
  private readonly searches = new AbortController()

  constructor(
    private readonly hub: Hub,
    socket: PlayerSocket,
    private readonly caller: Caller,
  ) {
    this.stays = new Stays(hub, socket)
    this.entrance = new Entrance(hub, this.stays, caller)
  }

  answer(name: unknown, request: unknown): Promise<object> {
    if (!this.caller.messages.take()) {
      throw new GameError('RATE_LIMITED', 'too many requests (limits.messagesPerSecond)')
    }
    switch (name as keyof Requests) {
      case 'act':
        return this.act(checkAct(request))
      case 'create':
        return this.admit(() => this.entrance.create(checkCreate(request)))
      case 'join':
        return this.admit(() => this.entrance.join(checkJoin(request)))
      case 'seek':
        return this.admit(() => this.entrance.seek(checkPairing(checkCreate(request))))
      case 'leave':
        return this.leave(checkMember(request))
      case 'withdraw':
        return during(this.withdrawals, this.withdraw(checkWithdraw(request)))
      case 'finished':
        return this.finished(checkMember(request))
    }
    const known = 'create, join, seek, act, leave, withdraw or finished'
    throw new GameError('INVALID_ARGUMENT', `a request must be named ${known}`)
  }

  stopSearches(): void {
    this.searches.abort(new GameError('UNAVAILABLE', 'the connection is closing'))
  }

  /** The connection is gone. Its seats are kept. */
  async end(): Promise<void> {
    this.stopSearches()
    await Promise.allSettled(this.admissions)
    await Promise.all(this.stays.exitAll().map((room) => this.hub.attend(room)))
  }

  /** It waits for earlier withdrawals, which may free the seat that it asks for. */
  private async admit(enter: () => Promise<Admission>): Promise<Admission> {
    const admitting = this.withdrawals.size > 0 ? Promise.allSettled(this.withdrawals).then(enter) : enter()
    return during(this.admissions, admitting)
  }

  private async act(request: ActRequest): Promise<Ruling> {
    const { action } = request
    const ruling = await (action.type === 'reveal'
      ? firstReveal(
          action,
          (prepare) => this.judge(request, prepare),
          (unlaid) => this.hub.mineLayer.lay({ ...this.caller, signal: this.searches.signal }, unlaid),
        )
      : this.judge(request))
    // A quick match counts as a new room once it is made, however many rooms were waited in.
    if (action.type === 'ready' && 'update' in ruling) this.caller.newRooms.charge(1)
    return ruling
  }

  /** `prepare` sees the room just before the action is applied, and may give a ruling instead. */
  private judge<Early = never>(
    request: ActRequest,
    prepare?: (transaction: Transaction) => Early | undefined,
  ): Promise<Ruling | Early> {
    const { room: id, holder } = this.stays.member(request.member)
    return this.hub.transact(id, (transaction): Ruling | Early => {
      const { room } = transaction
      this.hub.timekeeper.checkClock(transaction)
      const seat = room.seats.heldBy(holder)
      if (!seat) return { refusal: 'NOT_SEATED', revision: transaction.revision }
      if (room.seats.hasSeen(seat, request.member, request.seq)) return { revision: transaction.revision }
      this.checkLength(room, request.action)
      if (room.moves === 0 && isMove(request.action)) this.hub.reporter.checkBacklog()
      const early = prepare?.(transaction)
      if (early) return early
      const update = act(transaction, seat, request)
      for (const { changed } of transaction.updates) {
        charge(this.caller, changed.length, this.hub.presence.headcount(id))
        // The whole board has been searched for forbidden points.
        const { options } = room.match
        if ('fouls' in options && options.fouls !== 'none') charge(this.caller, options.rows * options.cols, 0)
      }
      if (typeof update === 'string') return { refusal: update, revision: transaction.revision }
      transaction.reply = { update, connection: this.caller.connection }
      return { update }
    })
  }

  private async leave({ member }: MemberRequest): Promise<object> {
    const { room, holder } = this.stays.member(member)
    await this.vacate(room, holder)
    this.stays.exit(member)
    return {}
  }

  private async withdraw({ claim, room, member }: WithdrawRequest): Promise<object> {
    // The request that it takes back may still be under way.
    await Promise.allSettled(this.admissions)
    const id = room ?? this.stays.find(member)?.room
    try {
      if (id) await this.vacate(id, digestOf(claim))
    } finally {
      if (member) this.stays.exit(member)
    }
    return {}
  }

  private async vacate(id: string, holder: string | undefined): Promise<void> {
    await this.hub.transact(id, (transaction) => {
      this.hub.timekeeper.checkClock(transaction)
      const seat = transaction.room.seats.openedBy(holder, this.caller.user)
      if (seat) giveUpSeat(transaction, seat, this.hub.settings.limits.graceMs)
      charge(this.caller, 0, transaction.updates.length * this.hub.presence.headcount(id))
    })
  }

  /** A game that has ended holds no secret: the next one has a seed of its own. */
  private async finished({ member }: MemberRequest): Promise<Requests['finished']['reply']> {
    const { room } = this.stays.member(member)
    return this.hub.transact(room, ({ room: { match } }) => {
      const save = match.isOver() ? match.game.save() : null
      charge(this.caller, save?.length ?? 0, 0)
      return { save }
    })
  }

  private checkLength(room: HostedRoom, action: Action): void {
    const limit = this.hub.settings.limits.movesPerGame
    if (room.moves < limit || !isMove(action) || action.type === 'resign') return
    throw new GameError('TOO_LARGE', `a game may have ${limit} moves (limits.movesPerGame). Start a rematch`)
  }
}
