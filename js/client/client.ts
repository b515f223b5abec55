import type { InARowOptions, InARowPreset, Level, MinesweeperOptions, MinesweeperPreset } from 'gridplay'
import { boolean, callback, fieldsOf, invalid, isAbsent, record } from '../core/arguments'
import { signal as abortSignal } from '../runtime/jobs/arguments'
import type { GameName } from '../protocol/games'
import type { RoomPlayer, TimeControl } from '../protocol/messages'
import { between, checkGame, checkList, checkPairing, level, isKey, roomNotFound } from '../protocol/requests'
import { Link } from './link'
import { Membership } from './membership'
import { type Fallback, quickMatch } from './quick-match'
import { playersOf } from './replica'
import { type AnyRoom, Room, type RoomGames } from './room'
import { Roster } from './roster'

/** The game for a new room. Anyone can find a `listed` one with `listRooms`. */
export type NewRoom =
  | {
      game: 'in-a-row'
      options: InARowPreset | InARowOptions
      /** Each player's time for a game and what each move adds to it, the most that one move may take, or both. */
      clock?: { baseMs?: number; incrementMs?: number; moveMs?: number }
      /** Takes seat 2. */
      computer?: { level: Level }
      listed?: boolean
    }
  | {
      game: 'minesweeper'
      options?: MinesweeperPreset | Omit<MinesweeperOptions, 'seed'>
      /** The size of the team, from 1 to 8. Default: 2. */
      seats?: number
      listed?: boolean
    }

/** The game to find a partner for. */
export type QuickMatch = NewRoom & {
  seats?: 2
  /** In-a-row: plays if nobody has come after `afterMs`, by default 10,000. */
  computer?: { level: Level; afterMs?: number }
  /** Ends the search, which rejects with its reason. */
  signal?: AbortSignal
  /** Hears `true` when the search loses the server, which it outlasts, and `false` when it goes on. */
  onOutage?(isDown: boolean): void
}

/** A room as `listRooms` shows it. `status` is that of its game. */
export type ListedRoom<Of extends GameName = GameName> = {
  [Game in GameName]: {
    readonly id: string
    readonly game: Game
    readonly options: RoomGames[Game]['options']
    readonly clock: TimeControl | null
    readonly seats: number
    readonly players: readonly RoomPlayer[]
    readonly status: RoomGames[Game]['state']['status']
  }
}[Of]

type RoomFor<Choice extends { game: GameName }> = Extract<AnyRoom, { game: Choice['game'] }>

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
  /** Enters a room: in the token's seat, else in this client's, else in a free seat, else as a spectator. */
  join(id: string, token?: string | null, options?: JoinOptions): Promise<AnyRoom>
  /** Up to 50 listed rooms, in order of `id`. For the next 50, give the last one's `id` as `after`. */
  listRooms<Game extends GameName>(filter?: { game?: Game; after?: string }): Promise<ListedRoom<Game>[]>
  /** Hangs up. Seats are kept, for their tokens to resume. */
  close(): void
}

const connectOptions = record({ timeoutMs: between(1, 2 ** 31 - 1), auth: (_name, value) => value })
const joinOptions = record({ watch: boolean })
const searchOptions = record({ signal: abortSignal, onOutage: callback })

const fallbackOptions = record({ level, afterMs: between(0, 2 ** 31 - 1) })

function fallbackOf(computer: unknown): Fallback {
  const { afterMs = 10_000, ...given } = fallbackOptions('computer', computer)
  return { level: level('level', given.level), at: performance.now() + afterMs }
}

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
      const { signal, computer, onOutage, ...room } = fieldsOf('the quick match', match)
      const game = checkPairing(checkGame(room))
      const fallback = computer === undefined ? undefined : fallbackOf(computer)
      // Only to refuse a game that has no computer player.
      if (fallback) checkGame({ ...room, computer: { level: fallback.level } })
      const search = { fallback, ...searchOptions('the quick match', { signal, onOutage }) }
      const membership = await quickMatch(link, roster, game, search)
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

    async listRooms<Game extends GameName>(filter?: { game?: Game; after?: string }) {
      const [request, deadline] = [checkList('the filter', filter), link.deadline()]
      const { rooms } = await link.persist(deadline, () => link.request('list', request, deadline))
      return rooms.map((room) => ({ ...room, players: playersOf(room.players) }) as ListedRoom) as ListedRoom<Game>[]
    },

    close() {
      link.close()
      for (const recipient of roster.all()) recipient.end()
    },
  }
}
