import type { InARowOptions, InARowPreset, MinesweeperOptions, MinesweeperPreset } from 'gridplay'
import { boolean, fieldsOf, invalid, isAbsent, record } from '../core/arguments'
import { signal as abortSignal } from '../runtime/jobs/arguments'
import { between, checkGame, checkPairing, isKey, roomNotFound } from '../protocol/requests'
import { Link } from './link'
import { Membership } from './membership'
import { quickMatch } from './quick-match'
import { type AnyRoom, Room } from './room'
import { Roster } from './roster'

/** The game for a new room. */
export type NewRoom =
  | {
      game: 'in-a-row'
      options: InARowPreset | InARowOptions
      /** Each player's time for a game, up to 24 hours, and what each move adds, up to an hour. Default: no clock. */
      clock?: { baseMs: number; incrementMs?: number }
    }
  | {
      game: 'minesweeper'
      options?: MinesweeperPreset | Omit<MinesweeperOptions, 'seed'>
      /** The size of the team, from 1 to 8. Default: 2. */
      seats?: number
    }

/** The game to find a partner for. Aborting `signal` ends the search, which rejects with its reason. */
export type QuickMatch = NewRoom & { seats?: 2; signal?: AbortSignal }

type RoomFor<Choice extends NewRoom> = Extract<AnyRoom, { game: Choice['game'] }>

/** How to connect. */
export interface ConnectOptions {
  /** How long a call waits for the server, reconnecting included, before it fails with `UNAVAILABLE`. Default: 5000. */
  timeoutMs?: number
  /** For the server's `identify`: JSON of up to 4,000 bytes, or a function that gives it anew for each connection. */
  auth?: unknown
}

/** How to enter a room. */
export interface JoinOptions {
  /** Takes no free seat. A token still resumes its own. */
  watch?: boolean
}

/** A connection to a server. It reconnects by itself until it is closed. */
export interface Client {
  /** Makes a room, and takes seat 1. */
  create<Choice extends NewRoom>(room: Choice): Promise<RoomFor<Choice>>
  /** Waits, for as long as it takes, for someone who asks for the same game, options and clock. */
  quickMatch<Choice extends QuickMatch>(match: Choice): Promise<RoomFor<Choice>>
  /** Enters a room: in the token's seat, else in a free seat, else as a spectator. */
  join(id: string, token?: string | null, options?: JoinOptions): Promise<AnyRoom>
  /** Hangs up. Seats are kept, for their tokens to resume. */
  close(): void
}

const connectOptions = record({ timeoutMs: between(1, 2 ** 31 - 1), auth: (_name, value) => value })
const joinOptions = record({ watch: boolean })

function serverUrl(url: unknown): URL {
  try {
    const parsed =
      url instanceof URL || (typeof url === 'string' && url) ? new URL(url, globalThis.location?.href) : null
    if (parsed && /^(http|ws)s?:$/.test(parsed.protocol)) return parsed
  } catch {
    // Refused below.
  }
  throw invalid('url', 'a URL such as "http://localhost:3210"', url)
}

/** Connects to a gridplay server. In a page, the URL may be relative, such as `'/'`. */
export async function connect(url: string | URL, options?: ConnectOptions): Promise<Client> {
  const { timeoutMs = 5000, auth } = connectOptions('options', options)
  const link = await Link.open(serverUrl(url), timeoutMs, auth)
  const roster = (link.listener = new Roster())

  return {
    async create<Choice extends NewRoom>(room: Choice) {
      const membership = new Membership<never>(link, roster)
      await membership.create(checkGame(room))
      return new Room(membership) as RoomFor<Choice>
    },

    async quickMatch<Choice extends QuickMatch>(match: Choice) {
      const { signal, ...room } = fieldsOf('the quick match', match)
      const game = checkPairing(checkGame(room))
      const membership = await quickMatch(
        link,
        roster,
        game,
        signal === undefined ? signal : abortSignal('signal', signal),
      )
      return new Room(membership) as RoomFor<Choice>
    },

    async join(id, token, how) {
      if (typeof id !== 'string') throw invalid('id', 'a string', id)
      if (typeof token !== 'string' && token !== null && !isAbsent(token)) throw invalid('token', 'a string', token)
      const { watch = false } = joinOptions('options', how)
      // Both come from links and storage, where a damaged one is no mistake in the calling code.
      if (!isKey(id)) throw roomNotFound()
      const membership = new Membership<never>(link, roster)
      await membership.join(id, isKey(token) ? token : undefined, watch)
      return new Room(membership) as AnyRoom
    },

    close() {
      link.close()
      for (const recipient of roster.all()) recipient.end()
    },
  }
}
