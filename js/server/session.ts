import { createHash } from 'node:crypto'
import { Minesweeper } from 'gridplay'
import { GameError } from '../error'
import type {
  Action,
  ActRequest,
  Admission,
  CreateRequest,
  JoinRequest,
  LeaveRequest,
  Verdict,
} from '../protocol/messages'
import type { Refusal } from '../types'
import type { Caller } from './gate'
import type { Hub, PlayerSocket } from './hub'
import { MinesweeperMatch } from './match'
import { newRoom } from './new-room'
import type { Member } from './presence'
import type { Room } from './room'

const CELLS_PER_MESSAGE = 1000

const hashOf = (token: string | undefined) =>
  token && createHash('sha256').update(token).digest().toString('base64url', 0, 16)

/** What one connection may do. Its requests have been checked for shape already. */
export class Session {
  private readonly members = new Map<string, Member>()

  constructor(
    private readonly hub: Hub,
    private readonly socket: PlayerSocket,
    private readonly caller: Caller,
  ) {}

  async create(request: CreateRequest): Promise<Admission> {
    const { limits } = this.hub.settings
    this.checkCapacity(request.member)
    const room = newRoom(request, limits)
    try {
      if (!this.caller.newRooms.take()) {
        const problem = `an address may create ${limits.newRoomsPerHour} rooms an hour (limits.newRoomsPerHour)`
        throw new GameError('RATE_LIMITED' as never, problem)
      }
      room.apply({ type: 'sit', seat: 1, holder: hashOf(request.claim)!, server: this.hub.presence.server })
      const id = await this.hub.rooms.create(room)
      if (!id) throw new GameError('UNAVAILABLE', `the server is full: it allows ${limits.rooms} rooms (limits.rooms)`)
      return await this.join({ member: request.member, room: id, claim: request.claim })
    } finally {
      room.match.game.dispose()
    }
  }

  async join(request: JoinRequest): Promise<Admission> {
    const { rooms, presence } = this.hub
    this.checkCapacity(request.member)
    const [token, claim] = [hashOf(request.token), hashOf(request.claim)]
    const member: Member = { room: request.room, holder: token ?? claim }
    // Listening starts before the snapshot is taken, so no update falls between the two.
    this.enter(request.member, member)
    try {
      return await rooms.transact(member.room, async (transaction) => {
        const { room } = transaction
        member.holder = room.seatOf(token) ? token : claim
        const seat = room.seatOf(member.holder) ? null : room.freeSeat()
        if (seat && claim) await transaction.commit({ type: 'sit', seat, holder: claim, server: presence.server })
        await presence.correct(transaction)
        const snapshot = transaction.snapshot()
        this.caller.messages.charge(snapshot.faces.length / CELLS_PER_MESSAGE)
        const taken = room.seatOf(member.holder)
        return { snapshot, seat: taken, claimed: taken !== null && member.holder === claim }
      })
    } catch (error) {
      if (this.members.get(request.member) === member) this.exit(request.member)
      throw error
    }
  }

  act({ member, seq, action }: ActRequest): Promise<Verdict> {
    const { room: id, holder } = this.member(member)
    return this.hub.rooms.transact(id, async (transaction) => {
      const { room, revision } = transaction
      const seat = room.seatOf(holder)
      if (!seat) return { refusal: 'NOT_SEATED', revision }
      if (room.hasSeen(seat, member, seq)) return { revision }
      this.checkLength(room, action)
      const outcome =
        (action.type === 'reveal' && (await this.layNoGuessMines(room, action))) ||
        (await transaction.commit({ type: 'act', seat, member, seq, action }, this.socket))
      if (typeof outcome === 'string') return { refusal: outcome, revision }
      this.caller.messages.charge(outcome.changed.length / CELLS_PER_MESSAGE)
      return { update: outcome }
    })
  }

  async leave({ member }: LeaveRequest): Promise<object> {
    const { room: id, holder } = this.member(member)
    await this.hub.rooms.transact(id, async (transaction) => {
      const seat = transaction.room.seatOf(holder)
      if (seat) await transaction.commit({ type: 'leave', seat })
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

  private async layNoGuessMines({ match }: Room, { row, col }: { row: number; col: number }): Promise<Refusal | null> {
    if (!(match instanceof MinesweeperMatch) || !match.needsSearch()) return null
    const laid = await this.hub.mineLayer.lay(this.caller.address, { save: match.game.save(), row, col })
    if ('refusal' in laid) return laid.refusal
    match.replaceGame(Minesweeper.load(laid.save))
    return null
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

  private checkLength(room: Room, action: Action): void {
    const limit = this.hub.settings.limits.movesPerGame
    if (room.moves < limit || !('col' in action)) return
    throw new GameError('TOO_LARGE', `a game may have ${limit} moves (limits.movesPerGame). Start a rematch`)
  }
}
