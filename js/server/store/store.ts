// What keeps rooms. A store knows nothing of games: a room is a log of lines, and a few facts that it is found by.
import { GameError } from '../../core/error'
import type { Beat, BeatRequest, StoredResult } from '../clock/beat'

/** The end of a room's log: the lines that lead up to a revision. */
export interface Tail {
  revision: number
  lines: string[]
}

/** What a room is found by, other than its id. */
export interface Filing {
  lifetimeMs: number
  /** In how long it gives way to a new room, if it is deserted. The earliest goes first. */
  givesWayMs?: number
  /** The play time at which it needs a server's attention. */
  alarm?: number
  /** How the list shows it: the JSON of a `Listed`, and for how long. */
  listing?: { game: string; summary: string; lifetimeMs: number }
  /** While it waits for a quick match: the digests of what is sought, and of who seeks. Only a new room joins a lobby. */
  seeker?: { lobby: string; name: string }
}

/** One change to a room, which is stored whole or not at all. */
export interface Write extends Tail {
  /** Whether the lines replace those before. */
  isCheckpoint: boolean
  filing: Filing
  results: StoredResult[]
}

/** A write that follows others. */
export interface Append extends Write {
  /** The revision that the room must still be at. */
  expected: number
  /** How it was filed, which saves a store from removing what is not there. */
  before: Filing
  /** For the servers that follow the room on the bus. */
  news: string
}

/** `partner` is the room of another seeker, who is now out of the lobby. */
export type Creation = 'created' | 'exists' | 'full' | { partner: string }

/** A call that cannot be answered rejects with `UNAVAILABLE`, and the operator is told why. */
export interface Store {
  /** Only where servers share the store. */
  readonly bus?: Bus
  /** In one step it finds a seeker a partner, or else makes the room, in place of a deserted one at the limit. */
  create(id: string, write: Write, limit: number): Promise<Creation>
  /** What follows a revision, or the whole log if that is gone. Null when there is no such room. */
  read(id: string, after: number): Promise<Tail | null>
  /** Compare-and-swap: false if the room has moved on. */
  append(id: string, append: Append): Promise<boolean>
  /** The revision of each room; 0 where there is none. */
  revisions(ids: string[]): Promise<number[]>
  /** The summaries of one game or of all, in order of id. */
  list(game: string | undefined, after: string, count: number): Promise<string[]>
  beat(request: BeatRequest): Promise<Beat>
  /** Whether it holds an alarm, or with `wantsResults` a result. */
  poll(wantsResults: boolean): Promise<boolean>
  postponeResult(id: string, until: number): Promise<void>
  forgetResult(id: string): Promise<void>
  /** The results that will not outlive this process. */
  fleetingResults?(): StoredResult[]
  /** Whether a move made anywhere would be stored, and heard here at once. */
  isAvailable(): boolean
  close(): Promise<void>
}

/** Brings the news of what other servers do. */
export interface Bus {
  /** It never rejects. */
  follow(id: string): Promise<void>
  keepOnly(isAttended: (id: string) => boolean): void
}

/** What a store tells its server unasked. */
export interface StoreListener {
  news(id: string, text: string): void
  /** The bus works again, and has missed what was said meanwhile. */
  missedNews(): void
  /** The store is back, and may have lost writes: the same revision might now mean another game. */
  reopened(): void
}

/** A client that waits for a quick match seeks again well within this. */
export const PAIRING_LIFETIME_MS = 60_000

/** What a client is told. The reason is for the operator. */
export const unreachable = () => new GameError('UNAVAILABLE', 'the server cannot reach its store of rooms')
