import { GameError } from '../../core/error'
import type { Admission, CreateRequest, JoinRequest } from '../../protocol/messages'
import { digestOf } from '../digest'
import type { HostedRoom } from '../games/hosted-room'
import { newRoom } from '../games/new-room'
import { seatNewcomer } from '../games/referee'
import type { Transaction } from '../games/transaction'
import type { Host } from '../rooms/host'
import type { Member } from '../rooms/presence'
import type { Creation } from '../store/store'
import type { Caller } from './callers'
import { charge, ifSolvent } from './costs'
import type { Memberships } from './memberships'

/** Each partner who turns out to have gone is struck off the list, so this many in a row is rare. */
const MAX_PARTNERS = 20

type Player = Required<Member>

/** The ways in which one connection comes into a room. */
export class Admissions {
  constructor(
    private readonly host: Host,
    private readonly memberships: Memberships,
    private readonly caller: Caller,
  ) {}

  create(request: CreateRequest): Promise<Admission> {
    const founder = this.founderOf(request)
    return this.memberships.enter(request.member, founder, async () => {
      const { newRooms } = this.caller
      if (newRooms.take()) {
        let creation: Creation | undefined
        try {
          creation = await this.open(founder, this.newRoom(request, false))
        } finally {
          if (creation !== 'created') newRooms.refund()
        }
      } else if ((await this.host.store.revisions([founder.room]))[0] === 0) {
        throw this.tooManyRooms()
      }
      return this.admit(founder)
    })
  }

  join(request: JoinRequest): Promise<Admission> {
    const [token, claim] = [request.token, request.claim].map((key) => key && digestOf(key))
    const { user, address } = this.caller
    const member: Member = { room: request.room, address, holder: token ?? claim }
    const enter = (transaction: Transaction): Admission => {
      const { seats, pairing } = transaction.room
      const opener = [token, claim].find((holder) => seats.openedBy(holder, user))
      // An account has one seat, on every device. Its claim then stands for a token, which only says that it plays.
      const own = opener ?? (token || claim ? seats.ofAccount(user)?.holder : undefined)
      // So has a connection.
      const others = own || !claim ? [] : this.memberships.in(member.room)
      const twin = others.find((other) => other !== member && other.token && seats.openedBy(other.holder, user))
      const isFresh = !own && !twin && claim !== undefined && !seats.heldBy(claim) && !pairing.isOpen()
      const isClaim = !twin && claim !== undefined && (!opener || opener === claim)
      member.holder = twin?.holder ?? (isFresh ? claim : own)
      member.token = twin?.token ?? (isClaim ? request.claim : request.token)
      this.host.timeouts.attend(transaction)
      if (isFresh) seatNewcomer(transaction, { holder: claim, formerHolder: token, ...this.origin() })
      return { ...this.admissionOf(transaction, member.holder, isClaim), token: twin?.token }
    }
    const task = ifSolvent(this.caller, enter)
    return this.memberships.enter(request.member, member, () => this.host.rooms.transact(member.room, task))
  }

  /** Takes the second seat of someone who waits for the same game, or else waits in a new room. */
  async seek(request: CreateRequest): Promise<Admission> {
    const { user, connection, newRooms } = this.caller
    if (!newRooms.hasSpare()) throw this.tooManyRooms()
    const name = digestOf(user ? `user ${user.id}` : `connection ${connection}`)
    for (let attempt = 0; attempt < MAX_PARTNERS; attempt++) {
      const founder = this.founderOf(request)
      const found = await this.memberships.enter(request.member, founder, async () => {
        const room = this.newRoom(request, true)
        // The options in force, so that a preset and its spelling-out meet.
        const lobby = digestOf(JSON.stringify([request.game, room.match.options, request.clock]))
        room.pairing.seeker = { lobby, name }
        const creation = await this.open(founder, room)
        return typeof creation === 'string' ? this.admit(founder) : creation
      })
      const admission = 'partner' in found ? await this.meet(request, { ...founder, room: found.partner }) : found
      if (admission?.seat) return admission
    }
    this.memberships.exit(request.member)
    throw new GameError('UNAVAILABLE', 'the list of waiting players is too busy')
  }

  private async meet(request: CreateRequest, member: Player): Promise<Admission | undefined> {
    const { room, holder } = member
    const sit = (transaction: Transaction) => {
      this.host.timeouts.attend(transaction)
      const { pairing, seats } = transaction.room
      // Whoever has the partner's token gets neither seat with it.
      if (seats.heldBy(holder) || !pairing.isOpen() || !seats.at(1)) return undefined
      seatNewcomer(transaction, { holder, ...this.origin() })
      return this.admissionOf(transaction, holder, true)
    }
    try {
      return await this.memberships.enter(request.member, member, () => this.host.rooms.transact(room, sit))
    } catch (error) {
      if ((error as GameError).code !== 'ROOM_NOT_FOUND') throw error
      return undefined
    }
  }

  private newRoom(request: CreateRequest, isQuickMatch: boolean): HostedRoom {
    const { limits, onGameEnd } = this.host.settings
    return newRoom(request, { limits, wantsResults: onGameEnd !== undefined, isQuickMatch })
  }

  private async open({ room: id, holder }: Player, room: HostedRoom): Promise<Creation> {
    const { rooms, heartbeat, settings, report } = this.host
    if (heartbeat.isStale()) await heartbeat.beat()
    room.apply({ type: 'sit', seat: 1, holder, ...this.origin(), at: heartbeat.now() })
    const creation = await rooms.create(id, room)
    if (creation !== 'full') return creation
    const problem = `the server is full: it allows ${settings.limits.rooms} rooms (limits.rooms)`
    report(problem)
    throw new GameError('UNAVAILABLE', problem)
  }

  private admit({ room, holder }: Player): Promise<Admission> {
    return this.host.rooms.transact(room, (transaction) => {
      this.host.timeouts.attend(transaction)
      return this.admissionOf(transaction, holder, true)
    })
  }

  private admissionOf(transaction: Transaction, holder: string | undefined, isClaim: boolean): Admission {
    const [seat, snapshot] = [transaction.room.seats.heldBy(holder), transaction.snapshot()]
    charge(
      this.caller,
      snapshot.faces.length,
      transaction.updates.length * this.host.presence.headcount(transaction.id),
    )
    return { snapshot, seat, claimed: seat !== null && isClaim }
  }

  /** The room's name follows from the request, so the same account's request finds the room that it made again. */
  private founderOf(request: CreateRequest): Player {
    const { user, address } = this.caller
    const room = digestOf(`room ${JSON.stringify(request)}${user?.id ?? ''}`)
    return { room, address, token: request.claim, holder: digestOf(request.claim) }
  }

  private origin() {
    return { server: this.host.presence.server, user: this.caller.user }
  }

  private tooManyRooms(): GameError {
    const limit = this.host.settings.limits.newRoomsPerHour
    return new GameError('RATE_LIMITED', `an address may create ${limit} rooms an hour (limits.newRoomsPerHour)`)
  }
}
