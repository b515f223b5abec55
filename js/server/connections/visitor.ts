import { createHash, randomBytes } from 'node:crypto'
import { GameError } from '../../checks/error'
import type {
  Action,
  ActRequest,
  Admission,
  CreateRequest,
  JoinRequest,
  LeaveRequest,
  Ruling,
} from '../../protocol/messages'
import type { Caller } from './gate'
import type { Hub } from '../hub'
import type { PlayerSocket } from './socket'
import { firstReveal } from '../rooms/first-reveal'
import { newRoom } from '../rooms/new-room'
import type { Member } from './presence'
import type { HostedRoom } from '../rooms/hosted-room'
import type { Transaction } from '../rooms/transaction'

// What costs the server about as much as one more request.
const CELLS_PER_REQUEST = 1000
const LISTENERS_PER_REQUEST = 20

const hashOf = (token: string | undefined) =>
  token && createHash('sha256').update(token).digest().toString('base64url', 0, 16)

/** What one connection may do. Its requests have been checked for shape already. */
export class Visitor {
  private readonly members = new Map<string, Member>()

  constructor(
    private readonly hub: Hub,
    private readonly socket: PlayerSocket,
    private readonly caller: Caller,
  ) {}

  async create(request: CreateRequest): Promise<Admission> {
    const { limits } = this.hub.settings
    this.checkCapacity(request.member)
    if (!this.caller.newRooms.hasSpare()) {
      const problem = `an address may create ${limits.newRoomsPerHour} rooms an hour (limits.newRoomsPerHour)`
      throw new GameError('RATE_LIMITED', problem)
    }
    const room = newRoom(request, limits)
    this.caller.newRooms.charge(1)
    room.apply({ type: 'sit', seat: 1, holder: hashOf(request.claim)!, server: this.hub.presence.server })
    const id = randomBytes(16).toString('base64url')
    if (!(await this.hub.rooms.create(id, room))) {
      throw new GameError('UNAVAILABLE', `the server is full: it allows ${limits.rooms} rooms (limits.rooms)`)
    }
    return this.join({ member: request.member, room: id, claim: request.claim })
  }

  async join(request: JoinRequest): Promise<Admission> {
    const { rooms, presence } = this.hub
    this.checkCapacity(request.member)
    const [token, claim] = [hashOf(request.token), hashOf(request.claim)]
    const member: Member = { room: request.room, socket: this.socket, holder: token ?? claim }
    // Listening starts before the snapshot is taken, so no update falls between the two.
    this.enter(request.member, member)
    try {
      return await rooms.transact(member.room, (transaction) => {
        const { room } = transaction
        member.holder = room.seatOf(token) ? token : claim
        const seat = room.seatOf(member.holder) ? null : room.freeSeat()
        if (seat && claim) transaction.apply({ type: 'sit', seat, holder: claim, server: presence.server })
        presence.correct(transaction)
        const snapshot = transaction.snapshot()
        this.charge(transaction, snapshot.faces.length)
        const taken = room.seatOf(member.holder)
        return { snapshot, seat: taken, claimed: taken !== null && member.holder === claim }
      })
    } catch (error) {
      if (this.members.get(request.member) === member) this.exit(request.member)
      throw error
    }
  }

  act(request: ActRequest): Promise<Ruling> {
    const { action } = request
    if (action.type !== 'reveal') return this.transact(request)
    return firstReveal(
      (prepare) => this.transact(request, prepare),
      (save) => this.hub.mineLayer.lay(this.caller.address, { save, row: action.row, col: action.col }),
    )
  }

  async leave({ member }: LeaveRequest): Promise<object> {
    const { room: id, holder } = this.member(member)
    await this.hub.rooms.transact(id, (transaction) => {
      const seat = transaction.room.seatOf(holder)
      if (seat) transaction.apply({ type: 'leave', seat })
      this.charge(transaction, 0)
    })
    this.exit(member)
    return {}
  }

  /** The connection is gone. Its seats are kept. */
  async end(): Promise<void> {
    const { rooms, presence } = this.hub
    const attended = new Set([...this.members.values()].map((member) => member.room))
    for (const id of this.members.keys()) this.exit(id)
    // Where this fails, the next sweep of the room makes up for it.
    await Promise.allSettled(
      [...attended].map((id) => rooms.transact(id, (transaction) => presence.correct(transaction))),
    )
  }

  /** Judges an action. `prepare` sees the room just before it is applied, and may give a ruling instead. */
  private transact<Early = never>(
    { member, seq, action }: ActRequest,
    prepare?: (transaction: Transaction) => Early | undefined,
  ): Promise<Ruling | Early> {
    const { room: id, holder } = this.member(member)
    const judge = (transaction: Transaction): Ruling | Early => {
      const { room, revision } = transaction
      const seat = room.seatOf(holder)
      if (!seat) return { refusal: 'NOT_SEATED', revision }
      if (room.hasSeen(seat, member, seq)) return { revision }
      this.checkLength(room, action)
      const early = prepare?.(transaction)
      if (early) return early
      const outcome = transaction.apply({ type: 'act', seat, member, seq, action })
      if (typeof outcome === 'string') return { refusal: outcome, revision }
      this.charge(transaction, outcome.changed.length)
      return { update: outcome }
    }
    return this.hub.rooms.transact(id, judge, this.socket)
  }

  /** A request has paid for itself. This adds the cells that it sends, and those who must be told. */
  private charge({ id, updates }: Transaction, cells: number): void {
    const listeners = updates.length * this.hub.presence.headcount(id)
    this.caller.messages.charge((1 + cells / CELLS_PER_REQUEST) * (1 + listeners / LISTENERS_PER_REQUEST) - 1)
  }

  private member(id: string): Member {
    const member = this.members.get(id)
    if (!member) throw new GameError('UNAVAILABLE', `member "${id}" has not joined a room on this connection`)
    return member
  }

  private enter(id: string, member: Member): void {
    if (!this.socket.connected) throw new GameError('UNAVAILABLE', 'the connection is closed')
    this.exit(id)
    this.members.set(id, member)
    this.hub.presence.add(member)
    void this.socket.join(member.room)
  }

  private exit(id: string): void {
    const member = this.members.get(id)
    if (!member) return
    this.members.delete(id)
    this.hub.presence.remove(member)
    if (![...this.members.values()].some(({ room }) => room === member.room)) void this.socket.leave(member.room)
  }

  private checkCapacity(member: string): void {
    const limit = this.hub.settings.limits.roomsPerConnection
    if (this.members.size < limit || this.members.has(member)) return
    throw new GameError('TOO_LARGE', `a connection may be in ${limit} rooms at once (limits.roomsPerConnection)`)
  }

  private checkLength(room: HostedRoom, action: Action): void {
    const limit = this.hub.settings.limits.movesPerGame
    if (room.moves < limit || !('col' in action)) return
    throw new GameError('TOO_LARGE', `a game may have ${limit} moves (limits.movesPerGame). Start a rematch`)
  }
}
