// What client and server say to each other. docs/protocol.md describes it; a released shape never changes.
import type { GameErrorCode } from '../checks/error'
import type { Refusal } from '../game/types'
import type { GameName } from './games'

export const PROTOCOL_VERSION = 1
export const SOCKET_PATH = '/gridplay/socket/'
export const MAX_MESSAGE_BYTES = 4096

/** Why a server refuses a call: the game's reasons, and a room's. */
export type RoomRefusal = Refusal | 'NOT_YOUR_TURN' | 'NOT_SEATED' | 'RATE_LIMITED'

/** A seat that is taken. */
export interface RoomPlayer {
  readonly seat: number
  readonly connected: boolean
}

/** A request that waits for another player's answer, and the seat that made it. */
export interface Pending {
  readonly kind: 'undo' | 'rematch'
  readonly seat: number
}

/** The finished boards of a Minesweeper room, leaving out the one on show. */
export interface TeamScore {
  readonly wins: number
  readonly losses: number
}

/** What a room shows beside its game. */
export interface RoomTable {
  readonly players: readonly RoomPlayer[]
  readonly pending: Pending | null
  readonly teamScore: TeamScore | null
}

export type GameMove =
  | { type: 'play' | 'reveal' | 'toggleFlag' | 'chord'; row: number; col: number }
  | { type: 'drop'; col: number }
  | { type: 'resign' }

export type Action = GameMove | { type: 'requestUndo' | 'rematch' } | { type: 'answerUndo'; accept: boolean }

export interface GameRequest {
  game: GameName
  options?: unknown
  seats: number
}

export interface CreateRequest extends GameRequest {
  member: string
  /** Becomes the token of seat 1. */
  claim: string
}

export interface JoinRequest {
  member: string
  room: string
  /** Resumes the seat that it holds. */
  token?: string
  /** Failing that, becomes the token of a free seat. The client makes it up, so a repeated join takes one seat. */
  claim?: string
}

export interface ActRequest {
  member: string
  /** Rises with each action of this member, so that a repeated one is known. */
  seq: number
  action: Action
}

export interface LeaveRequest {
  member: string
}

/** A whole room, as anyone in it may see it. */
export interface Snapshot {
  room: string
  revision: number
  game: GameName
  options: object
  /** The game's `state` without `cells`. */
  state: { rows: number; cols: number }
  faces: string
  table: RoomTable
}

/** The step from `revision - 1` to `revision`. What did not change is left out. */
export interface Update {
  room: string
  revision: number
  changed: number[]
  /** One for each index in `changed`. */
  faces: string
  state: object
  table?: RoomTable
}

/** Lets a client notice that it missed an update. Without a revision, it must join again whatever it holds. */
export interface RevisionNotice {
  room: string
  revision?: number
}

export interface Failure {
  error: { code: GameErrorCode; message: string }
}

export interface Admission {
  snapshot: Snapshot
  seat: number | null
  /** Whether it is the request's `claim`, rather than its `token`, that holds the seat. */
  claimed: boolean
}

/** An action that took effect now, one that the rules refuse, or one that changed nothing (as a repeat does not). */
export type Ruling = { update: Update } | { refusal: RoomRefusal; revision: number } | { revision: number }

export interface Requests {
  create: { request: CreateRequest; reply: Admission }
  join: { request: JoinRequest; reply: Admission }
  act: { request: ActRequest; reply: Ruling }
  leave: { request: LeaveRequest; reply: object }
}

export interface ServerEvents {
  update(update: Update): void
  check(notice: RevisionNotice): void
}
