// What client and server say to each other. docs/protocol.md describes it; a released shape never changes.
import type { InARow, Level } from 'gridplay'
import type { GameErrorCode } from '../core/error'
import type { Refusal } from '../core/types'
import type { GameName } from './games'

export const PROTOCOL_VERSION = 1
export const SOCKET_PATH = '/gridplay/socket/'
export const MAX_MESSAGE_BYTES = 4096

/** Why a server refuses a call: the game's reasons, and a room's. */
export type RoomRefusal =
  Refusal | 'NOT_SEATED' | 'RATE_LIMITED' | 'CANNOT_CLAIM' | 'NO_FREE_SEAT' | 'NOTHING_TO_ANSWER'

/** A seat that is taken. */
export interface RoomPlayer {
  readonly seat: number
  readonly connected: boolean
  /** From the server's `identify`, else `null`. It is text, not HTML. */
  readonly name: string | null
  /** The level of a computer player; `null` for a person. */
  readonly computer: Level | null
}

/** How long each player of an in-a-row game may think. */
export interface TimeControl {
  /** Each player's time for a game, up to 24 hours; 0 where only `moveMs` limits them. */
  readonly baseMs: number
  /** What a player gains with each move on the clock, up to an hour. */
  readonly incrementMs: number
  /** The most that one move may take, up to 24 hours. */
  readonly moveMs?: number
}

/** The clocks of a room. Moments, here and elsewhere, are in the servers' play time: see `TimeNotice`. */
export interface ClockReading extends TimeControl {
  /** Until each seat's flag falls, as of `since`. */
  readonly remainingMs: readonly number[]
  /** With both `baseMs` and `moveMs`: what each seat has left for the game. */
  readonly bankMs?: readonly number[]
  /** The seat whose time is running. */
  readonly running: number | null
  readonly since: number
}

/** A request that waits for another player's answer, and the seat that made it. */
export interface Pending {
  readonly kind: 'undo' | 'rematch' | 'draw'
  readonly seat: number
}

/** The finished boards of a Minesweeper room, leaving out the one on show. */
export interface TeamScore {
  readonly wins: number
  readonly losses: number
}

/** A player as the wire has it, with no field that would be `null`. */
export interface SeatedPlayer extends Pick<RoomPlayer, 'seat' | 'connected'> {
  readonly name?: string
  readonly computer?: Level
}

/** What the rules say of an in-a-row position, so that a client needs none. Numbers are flat indexes. */
export interface Outlook {
  /** Black's forbidden points. */
  readonly forbidden?: ReturnType<InARow['forbiddenMoves']>
  /** The legal moves. Without it they are the empty cells that are not `barred`, while the game goes on. */
  readonly legal?: readonly number[]
  readonly barred?: readonly number[]
  /** The winning lines. */
  readonly lines?: readonly (readonly number[])[]
}

/** What a room shows beside its game. A field that does not apply is left out. */
export interface RoomTable extends Outlook {
  /** How many games came before this one. */
  readonly round: number
  readonly players: readonly SeatedPlayer[]
  readonly pending: Pending | null
  readonly teamScore: TeamScore | null
  readonly clock?: ClockReading
  /** The seats that may claim the game, and from when. A claim that `callsOff` the game wins nothing. */
  readonly claims?: readonly { readonly seat: number; readonly from: number; readonly callsOff?: true }[]
  /** Where `state.canUndo` holds for one seat only. */
  readonly undoOnly?: number
  /** While a quick match is being made: the seats that have said `ready`. */
  readonly ready?: readonly number[]
}

export type GameMove =
  | { type: 'play' | 'reveal' | 'toggleFlag' | 'chord' | 'cycleMark' | 'flagChord'; row: number; col: number }
  | { type: 'setMark'; row: number; col: number; mark: 'flag' | 'question' | 'none' }
  | { type: 'drop'; col: number }
  | { type: 'resign' | 'pass' | 'swap' | 'defer' }

export type Action =
  | GameMove
  | { type: 'requestUndo' | 'rematch' | 'offerDraw' | 'claim' | 'ready' | 'giveUp' }
  | { type: 'answerUndo' | 'answerRematch' | 'answerDraw'; accept: boolean }
  | { type: 'addComputer'; level: Level }

export interface GameRequest {
  game: GameName
  options?: unknown
  seats: number
  clock?: TimeControl
  /** Takes seat 2. */
  computer?: { level: Level }
  listed?: boolean
}

export interface CreateRequest extends GameRequest {
  member: string
  /** Becomes the token of seat 1. */
  claim: string
}

export interface JoinRequest {
  member: string
  room: string
  /** Resumes the seat that it holds, or shows that its owner is the one who last had a seat that is now free. */
  token?: string
  /** Failing that, becomes the token of a free seat. The client makes it up, so a repeated join takes one seat. */
  claim?: string
}

/** What a player saw when they acted. The action counts only if each field that is given still holds. */
export interface Seen {
  round?: number
  moveCount?: number
  turn?: number
  pending?: Pending['kind'] | 'none'
}

export interface ActRequest {
  member: string
  /** Rises with each action of this member, so that a repeated one is known. */
  seq: number
  action: Action
  seen?: Seen
}

export interface ListRequest {
  game?: GameName
  /** The `id` of the last room of the page before. */
  after?: string
}

/** A room as the list shows it. */
export interface RoomSummary {
  id: string
  game: GameName
  options: object
  clock: TimeControl | null
  seats: number
  players: readonly SeatedPlayer[]
  status: string
}

export interface MemberRequest {
  member: string
}

/** Takes back a request for a seat, whose caller has been told that it failed. */
export interface WithdrawRequest {
  claim: string
  /** Left out where the request was to make the room. */
  room?: string
  /** The stay to end as well. */
  member?: string
}

/** A whole room, as anyone in it may see it. */
export interface Snapshot {
  room: string
  revision: number
  game: GameName
  options: object
  seats: number
  /** The game's `state` without `cells`. */
  state: { rows: number; cols: number }
  faces: string
  /** The hidden cells that bear a question mark. */
  questioned?: number[]
  /** In-a-row: the cells that were played, in order. */
  moves?: number[]
  /** In-a-row: a cell's name is its column's and then its row's. */
  names?: { cols: string[]; rows: string[] }
  table: RoomTable
}

/** The step from `revision - 1` to `revision`. What did not change is left out. */
export interface Update {
  room: string
  revision: number
  changed: number[]
  /** One for each index in `changed`. */
  faces: string
  /** Those of `changed` that now bear a question mark. */
  questioned?: number[]
  state: object
  table?: RoomTable
}

/** Lets a client notice that it missed an update. Without a revision, it must join again whatever it holds. */
export interface RevisionNotice {
  room: string
  revision?: number
}

/** Play time: milliseconds that all servers agree on, and that stand still while nobody can play. */
export interface TimeNotice {
  now: number
  running: boolean
}

export interface Failure {
  error: { code: GameErrorCode; message: string }
}

export interface Admission {
  snapshot: Snapshot
  seat: number | null
  /** Whether it is the request's `claim`, rather than its `token`, that holds the seat. */
  claimed: boolean
  /** Where it is neither, but one with which this connection had joined before. */
  token?: string
}

/**
 * An action that took effect now, one that is refused, or one that changed nothing (as a repeat does not). A refusal is
 * `outdated` where the room is no longer as it was `seen`.
 */
export type Ruling =
  { update: Update } | { refusal: RoomRefusal; revision: number; outdated?: true } | { revision: number }

export interface Requests {
  create: { request: CreateRequest; reply: Admission }
  join: { request: JoinRequest; reply: Admission }
  act: { request: ActRequest; reply: Ruling }
  leave: { request: MemberRequest; reply: object }
  seek: { request: CreateRequest; reply: Admission }
  withdraw: { request: WithdrawRequest; reply: object }
  finished: { request: MemberRequest; reply: { save: string | null } }
  list: { request: ListRequest; reply: { rooms: RoomSummary[] } }
}

export interface ServerEvents {
  update(update: Update): void
  check(notice: RevisionNotice): void
  time(notice: TimeNotice): void
}
