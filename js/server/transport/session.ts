import { GameError } from '../../core/error'
import type {
  Action,
  ActRequest,
  Admission,
  ListRequest,
  MemberRequest,
  Requests,
  Ruling,
  WithdrawRequest,
} from '../../protocol/messages'
import {
  checkAct,
  checkCreate,
  checkJoin,
  checkList,
  checkMember,
  checkPairing,
  checkWithdraw,
  isMove,
} from '../../protocol/requests'
import { digestOf } from '../digest'
import type { HostedRoom } from '../games/hosted-room'
import { act, giveUpSeat, outdated } from '../games/referee'
import type { Seat } from '../games/seats'
import type { Transaction } from '../games/transaction'
import { withBoard } from '../rooms/first-reveal'
import type { Host } from '../rooms/host'
import { listRooms } from '../rooms/list'
import { Admissions } from './admissions'
import type { Caller } from './callers'
import { charge, ifSolvent } from './costs'
import { Memberships } from './memberships'
import { tooHasty } from './rates'
import type { PlayerSocket } from './socket'

/** A page of the list counts as this many requests. */
const COST_OF_PAGE = 5

/** Keeps a promise in a set until it settles. */
function during<T>(underWay: Set<Promise<T>>, work: Promise<T>): Promise<T> {
  underWay.add(work)
  return work.finally(() => underWay.delete(work))
}

const mayEndGame = (action: Action): boolean =>
  isMove(action) || action.type === 'resign' || action.type === 'offerDraw'

/** What one connection may do. */
export class Session {
  private readonly memberships: Memberships
  private readonly admissions: Admissions
  private readonly entering = new Set<Promise<Admission>>()
  private readonly withdrawals = new Set<Promise<object>>()
  private readonly searches = new AbortController()

  constructor(
    private readonly host: Host,
    socket: PlayerSocket,
    private readonly caller: Caller,
  ) {
    this.memberships = new Memberships(host, socket)
    this.admissions = new Admissions(host, this.memberships, caller)
  }

  answer(name: unknown, request: unknown): Promise<object> {
    if (!this.caller.messages.take()) throw tooHasty()
    switch (name as keyof Requests) {
      case 'act':
        return this.act(checkAct(request))
      case 'create':
        return this.admit(() => this.admissions.create(checkCreate(request)))
      case 'join':
        return this.admit(() => this.admissions.join(checkJoin(request)))
      case 'seek':
        return this.admit(() => this.admissions.seek(checkPairing(checkCreate(request))))
      case 'leave':
        return this.leave(checkMember(request))
      case 'withdraw':
        return during(this.withdrawals, this.withdraw(checkWithdraw(request)))
      case 'finished':
        return this.finished(checkMember(request))
      case 'list':
        return this.list(checkList('request', request))
    }
    const known = 'create, join, seek, act, leave, withdraw, finished or list'
    throw new GameError('INVALID_ARGUMENT', `a request must be named ${known}`)
  }

  stopSearches(): void {
    this.searches.abort(new GameError('UNAVAILABLE', 'the connection is closing'))
  }

  /** The connection is gone. Its seats are kept. */
  async end(): Promise<void> {
    this.stopSearches()
    await Promise.allSettled(this.entering)
    await Promise.all(this.memberships.exitAll().map((room) => this.host.attend(room)))
  }

  /** It waits for earlier withdrawals, which may free the seat that it asks for. */
  private async admit(enter: () => Promise<Admission>): Promise<Admission> {
    const admitting = this.withdrawals.size > 0 ? Promise.allSettled(this.withdrawals).then(enter) : enter()
    return during(this.entering, admitting)
  }

  private act(request: ActRequest): Promise<Ruling> {
    return withBoard(
      request.action,
      (prepare) => this.judge(request, prepare),
      (unlaid) => this.host.mineLayer.lay({ ...this.caller, signal: this.searches.signal }, unlaid),
    )
  }

  /** `prepare` sees the room just before the action is applied, and may give a ruling instead. */
  private judge<Early = never>(
    request: ActRequest,
    prepare?: (transaction: Transaction) => Early | undefined,
  ): Promise<Ruling | Early> {
    const { room: id, holder } = this.memberships.member(request.member)
    const { rooms, timeouts, outbox, presence } = this.host
    const task = (transaction: Transaction): Ruling | Early => {
      const { room } = transaction
      timeouts.checkClock(transaction)
      const seat = room.seats.heldBy(holder)
      if (!seat) return { refusal: 'NOT_SEATED', revision: transaction.revision }
      if (room.seats.hasSeen(seat, request.member, request.seq)) return { revision: transaction.revision }
      const refusal = request.seen && outdated(room, request.seen)
      if (refusal) return { refusal, revision: transaction.revision, outdated: true }
      this.checkLength(room, request.action)
      if (room.moves === 0 && mayEndGame(request.action)) outbox.checkBacklog()
      const early = prepare?.(transaction)
      if (early) return early
      const isSeeking = room.pairing.isOpen()
      const update = act(transaction, seat, request)
      for (const { changed } of transaction.updates) {
        charge(this.caller, changed.length, presence.headcount(id))
        charge(this.caller, room.match.cellsRead, 0)
      }
      if (typeof update === 'string') return { refusal: update, revision: transaction.revision }
      // A quick match counts as a new room once it is made, however many rooms were waited in.
      if (isSeeking && request.action.type !== 'giveUp') this.caller.newRooms.charge(1)
      transaction.reply = { update, connection: this.caller.connection }
      return { update }
    }
    return rooms.transact(id, ifSolvent(this.caller, task))
  }

  private async list({ game, after = '' }: ListRequest): Promise<Requests['list']['reply']> {
    this.caller.messages.charge(COST_OF_PAGE - 1)
    return { rooms: await listRooms(this.host, game, after) }
  }

  private async leave({ member }: MemberRequest): Promise<object> {
    const { room, holder } = this.memberships.member(member)
    await this.vacate(room, holder)
    this.memberships.exit(member)
    return {}
  }

  private async withdraw({ claim, room, member }: WithdrawRequest): Promise<object> {
    // The request that it takes back may still be under way.
    await Promise.allSettled(this.entering)
    const id = room ?? this.memberships.find(member)?.room
    try {
      if (id) await this.vacate(id, digestOf(claim), (seat) => this.isUsedElsewhere(id, seat, { claim, member }))
    } finally {
      if (member) this.memberships.exit(member)
    }
    return {}
  }

  /** An account reaches its seat with no token, so another of its pages may sit or have played there by now. */
  private isUsedElsewhere(id: string, seat: Seat, { claim, member }: WithdrawRequest): boolean {
    if (!seat.user) return false
    const { presence } = this.host
    return (
      seat.acts.some((made) => made.member !== member) ||
      seat.servers.some((server) => server !== presence.server) ||
      presence.in(id).some(({ holder, token }) => holder === seat.holder && token !== claim)
    )
  }

  private async vacate(id: string, holder: string | undefined, isKept?: (seat: Seat) => boolean): Promise<void> {
    await this.host.rooms.transact(id, (transaction) => {
      this.host.timeouts.checkClock(transaction)
      const { seats } = transaction.room
      const seat = seats.openedBy(holder, this.caller.user)
      if (seat && !isKept?.(seats.at(seat)!)) giveUpSeat(transaction, seat, this.host.settings.limits.graceMs)
      charge(this.caller, 0, transaction.updates.length * this.host.presence.headcount(id))
    })
  }

  /** A game that has ended holds no secret: the next one has a seed of its own. */
  private async finished({ member }: MemberRequest): Promise<Requests['finished']['reply']> {
    const { room } = this.memberships.member(member)
    const task = ({ room: { match } }: Transaction) => {
      const save = match.isOver() ? match.game.save() : null
      charge(this.caller, save?.length ?? 0, 0)
      return { save }
    }
    return this.host.rooms.transact(room, ifSolvent(this.caller, task))
  }

  private checkLength(room: HostedRoom, action: Action): void {
    const limit = this.host.settings.limits.movesPerGame
    if (room.moves < limit || !isMove(action)) return
    throw new GameError('TOO_LARGE', `a game may have ${limit} moves (limits.movesPerGame). Start a rematch`)
  }
}
