import type { InARowSettings, InARowState, MinesweeperSettings, MinesweeperState, Recording } from 'gridplay'
import { digestOf } from '../digest'
import type { HostedRoom } from './hosted-room'
import type { View } from './view'

/** Someone who had a seat in a game. Without `identify`, `id` and `name` are `null`. */
export interface EndedPlayer {
  readonly seat: number
  readonly id: string | number | null
  readonly name: string | null
}

/** What `onGameEnd` is told. It is plain JSON. `options` are this very game's, as `verify` takes them. */
export type EndedGame = {
  /** Unique to this game, and the same each time that it is told: store results by it. It opens no room. */
  readonly id: string
  readonly roomId: string
  /** In order of seat, with those who left before the end. */
  readonly players: readonly EndedPlayer[]
  /** Timed by the server. `null` only in a room that was made by a server with no `onGameEnd`. */
  readonly recording: Recording | null
} & (
  | { readonly game: 'in-a-row'; readonly options: InARowSettings; readonly state: InARowState }
  | {
      readonly game: 'minesweeper'
      readonly options: MinesweeperSettings & { readonly seed: string }
      readonly state: MinesweeperState
    }
)

/** An ended game as it waits in the store. `json` holds a `WaitingResult`. */
export interface StoredResult {
  id: string
  json: string
}

export interface WaitingResult {
  at: number
  game: EndedGame
}

export function resultOf(
  roomId: string,
  { match, seats, round, nonce }: HostedRoom,
  { state }: View,
  at: number,
): StoredResult {
  const id = digestOf(`game ${roomId} ${nonce} ${round}`)
  const players = seats.sitters().map(({ seat, user }) => ({ seat, id: user?.id ?? null, name: user?.name ?? null }))
  const recording = match.options.record ? match.game.recording() : null
  const game = { id, roomId, game: match.name, options: match.roundOptions(), players, state, recording } as EndedGame
  return { id, json: JSON.stringify({ at, game } satisfies WaitingResult) }
}
