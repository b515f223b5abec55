import type { InARowOptions, InARowPreset, MinesweeperOptions, MinesweeperPreset } from 'gridplay'
import { invalid, isAbsent, record } from '../checks/arguments'
import { between, checkGame, isKey, roomNotFound } from '../protocol/requests'
import { Link } from './link'
import { Membership } from './membership'
import { type AnyRoom, Room } from './room'
import { Roster } from './roster'

/** The game for a new room. */
export type NewRoom =
  | { game: 'in-a-row'; options: InARowPreset | InARowOptions }
  | {
      game: 'minesweeper'
      options?: MinesweeperPreset | Omit<MinesweeperOptions, 'seed'>
      /** The size of the team, from 1 to 8. Default: 2. */
      seats?: number
    }

/** How to connect. */
export interface ConnectOptions {
  /** How long a call waits for the server, reconnecting included, before it fails with `UNAVAILABLE`. Default: 5000. */
  timeoutMs?: number
}

/** A connection to a server. It reconnects by itself until it is closed. */
export interface Client {
  /** Makes a room, and takes seat 1. */
  create<Choice extends NewRoom>(room: Choice): Promise<Extract<AnyRoom, { game: Choice['game'] }>>
  /** Enters a room: in the token's seat, else in a free seat, else as a spectator. */
  join(id: string, token?: string | null): Promise<AnyRoom>
  /** Hangs up. Seats are kept, for their tokens to resume. */
  close(): void
}

const connectOptions = record({ timeoutMs: between(1, 2 ** 31 - 1) })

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
  const { timeoutMs = 5000 } = connectOptions('options', options)
  const link = await Link.open(serverUrl(url), timeoutMs)
  const roster = new Roster(link)

  return {
    async create<Choice extends NewRoom>(room: Choice) {
      const membership = new Membership<never>(link, roster)
      await membership.create(checkGame(room))
      return new Room(membership) as Extract<AnyRoom, { game: Choice['game'] }>
    },

    async join(id, token) {
      if (typeof id !== 'string') throw invalid('id', 'a string', id)
      if (typeof token !== 'string' && token !== null && !isAbsent(token)) throw invalid('token', 'a string', token)
      // Both come from links and storage, where a damaged one is no mistake in the calling code.
      if (!isKey(id)) throw roomNotFound()
      const membership = new Membership<never>(link, roster)
      await membership.join(id, isKey(token) ? token : undefined)
      return new Room(membership) as AnyRoom
    },

    close() {
      link.close()
      for (const membership of roster.all()) membership.end()
    },
  }
}
