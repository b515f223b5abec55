import { GameError } from '../../core/error'
import type { Admission, CreateRequest, JoinRequest } from '../../protocol/messages'
import { digestOf } from '../digest'
import type { Hub } from '../hub'
import type { HostedRoom } from '../rooms/hosted-room'
import { newRoom } from '../rooms/new-room'
import { seatNewcomer } from '../rooms/referee'
import type { Transaction } from '../rooms/transaction'
import type { Creation, Listing } from '../storage/rooms'
import { charge } from './costs'
import type { Caller } from './gate'
import type { Member } from './presence'
import type { Stays } from './stays'

/** Each partner who turns out to have gone is struck off the list, so this many in a row is rare. */
const MAX_PARTNERS = 20

/** The ways in which one connection comes into a room. */
export class Entrance {
  constructor(
    private readonly hub: Hub,
    private readonly stays: Stays,
    private readonly caller: Caller,
  ) {}

  create(request: CreateRequest): Promise<Admission> {
    const member = founderOf(request, this.caller)
    return this.stays.enter(request.member, member, async () => {
      const { newRooms } = this.caller
      if (newRooms.take()) {
        let creation: Creation | undefined
        try {
          creation = await this.open(member, newRoom(request, this.hub.settings))
        } finally {
          if (creation !== 'created') newRooms.charge(-1)
        }
      } else if ((await this.hub.rooms.revisions([member.room]))[0] === 0) {
        throw this.tooManyRooms()
      }
      return this.admit(member)
    })
  }

  join(request: JoinRequest): Promise<Admission> {
    const [token, claim] = [request.token, request.claim].map((key) => key && digestOf(key))
    const member: Member = { room: request.room, holder: token ?? claim }
    const { user } = this.caller
    return this.stays.enter(request.member, member, () =>
      this.hub.transact(member.room, (transaction) => {
        const { seats, ready } = transaction.room
        const opener = [token, claim].find((holder) => seats.openedBy(holder, user))
        // An account has one seat, on every device. Its claim then stands for a token, which only says that it plays.
        const own = opener ?? (token || claim ? seats.ofAccount(user)?.holder : undefined)
        const isFresh = !own && claim !== undefined && !seats.heldBy(claim) && !ready
        member.holder = isFresh ? claim : own
        this.hub.timekeeper.attend(transaction)
        if (isFresh) seatNewcomer(transaction, claim, this.hub.presence.server, user)
        return this.admissionOf(transaction, member.holder, claim !== undefined && (!opener || opener === claim))
      }),
    )
  }

  /** Takes the second seat of someone who waits for the same game, or else waits in a new room. */
  async seek(request: CreateRequest): Promise<Admission> {
    const { user, connection, newRooms } = this.caller
    if (!newRooms.hasSpare()) throw this.tooManyRooms()
    const seeker = digestOf(user ? `user ${user.id}` : `connection ${connection}`)
    for (let attempt = 0; attempt < MAX_PARTNERS; attempt++) {
      const founder = founderOf(request, this.caller)
      const found = await this.stays.enter(request.member, founder, async () => {
        const room = newRoom(request, this.hub.settings)
        room.ready = []
        room.firstMoveMs = this.hub.settings.limits.graceMs
        // The options in force, so that a preset and its spelling-out meet.
        const lobby = digestOf(JSON.stringify([request.game, room.match.options, request.clock]))
        const creation = await this.open(founder, room, { lobby, seeker })
        return typeof creation === 'string' ? this.admit(founder) : creation
      })
      const admission = 'partner' in found ? await this.meet(request, found.partner) : found
      if (admission?.seat) return admission
    }
    this.stays.exit(request.member)
    throw new GameError('UNAVAILABLE', 'the list of waiting players is too busy')
  }

  private async meet(request: CreateRequest, room: string): Promise<Admission | undefined> {
    const holder = digestOf(request.claim)
    const sit = (transaction: Transaction) => {
      this.hub.timekeeper.attend(transaction)
      const { ready, seats } = transaction.room
      // Whoever has the partner's token gets neither seat with it.
      if (seats.heldBy(holder)) return undefined
      if (ready && seats.at(1)) seatNewcomer(transaction, holder, this.hub.presence.server, this.caller.user)
      return this.admissionOf(transaction, holder, true)
    }
    try {
      return await this.stays.enter(request.member, { room, holder }, () => this.hub.transact(room, sit))
    } catch (error) {
      if ((error as GameError).code !== 'ROOM_NOT_FOUND') throw error
      return undefined
    }
  }

  private async open({ room: id, holder }: Required<Member>, room: HostedRoom, listing?: Listing): Promise<Creation> {
    const { rooms, presence, settings } = this.hub
    room.apply({ type: 'sit', seat: 1, holder, server: presence.server, user: this.caller.user })
    const creation = await rooms.create(id, room, listing)
    if (creation !== 'full') return creation
    throw new GameError('UNAVAILABLE', `the server is full: it allows ${settings.limits.rooms} rooms (limits.rooms)`)
  }

  private admit({ room, holder }: Member): Promise<Admission> {
    return this.hub.transact(room, (transaction) => {
      this.hub.timekeeper.attend(transaction)
      return this.admissionOf(transaction, holder, true)
    })
  }

  private admissionOf(transaction: Transaction, holder: string | undefined, isClaim: boolean): Admission {
    const [seat, snapshot] = [transaction.room.seats.heldBy(holder), transaction.snapshot()]
    charge(this.caller, snapshot.faces.length, transaction.updates.length * this.hub.presence.headcount(transaction.id))
    return { snapshot, seat, claimed: seat !== null && isClaim }
  }

  private tooManyRooms(): GameError {
    const limit = this.hub.settings.limits.newRoomsPerHour
    return new GameError('RATE_LIMITED', `an address may create ${limit} rooms an hour (limits.newRoomsPerHour)`)
  }
}

/** The room's name follows from the request, so the same account's request finds the room that it made again. */
function founderOf(request: CreateRequest, { user }: Caller): Required<Member> {
  return { room: digestOf(`room ${JSON.stringify(request)}${user?.id ?? ''}`), holder: digestOf(request.claim) }
}
