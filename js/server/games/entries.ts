// The lines of a room's log. They are facts: whether one is allowed is judged before it is written, by `referee.ts`.
// So a log that an earlier release wrote, under other conditions, still replays.
import type { Action } from '../../protocol/messages'
import type { Identity } from '../identity'

export type ForfeitReason = 'timeout' | 'abandoned'

export interface SitEntry {
  type: 'sit'
  seat: number
  holder: string
  server: string
  user?: Identity
  at?: number
  /** Whether it is the player who last had the seat. */
  isBack?: true
}

export interface PresenceEntry {
  type: 'presence'
  seat: number
  server: string
  connected: boolean
  at?: number
  /** From when the opponent may claim the game, if this was the player's last connection. */
  graceEnds?: number
  /** Set where it is the server that went away, rather than the player. */
  strandedAt?: number
}

export type Entry =
  | SitEntry
  /** In a game that counts, the leaver loses at `graceEnds` at the latest. */
  | { type: 'leave'; seat: number; graceEnds?: number }
  | PresenceEntry
  /** What a computer player does. */
  | { type: 'computer'; seat: number; action: Action; at: number }
  /** A refused move is an entry only in a recorded game, which counts it. */
  | { type: 'act'; seat: number; member: string; seq: number; action: Action; at?: number; refused?: true }
  | { type: 'forfeit'; seat: number; reason: ForfeitReason; at: number }
  /** Whoever is to move is not charged for this span. */
  | { type: 'excuse'; from: number; to: number }
  /** The player who was absent at the other's first move is here, so the game is under way. */
  | { type: 'begin'; at: number }
  /** A new pair of players: the score starts again, and a finished game is cleared away. */
  | { type: 'newSeries' }
  /** From here on, results count. */
  | { type: 'count' }
