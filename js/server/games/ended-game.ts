import type { InARowSettings, InARowState, Level, MinesweeperSettings, MinesweeperState, Recording } from 'gridplay'
import { digestOf } from '../digest'
import type { StoredResult } from '../clock/beat'
import type { HostedRoom } from './hosted-room'
import type { View } from './view'

/** Someone who had a seat in a game. Without `identify`, `id` and `name` are `null`. */
export interface EndedPlayer {
  readonly seat: number
  readonly id: string | number | null
  readonly name: string | null
  /** The level of a computer player; `null` for a person. */
  readonly computer: Level | null
}

/** What `onGameEnd` is told. It is plain JSON. `options` are this very game's, as `verify` takes them. */
export type EndedGame = {
  /** Unique to this result, and the same each time that it is told: store results by it. It opens no room. */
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

/** What the `json` of a `StoredResult` holds. */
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
  const players = seats.sitters().map(({ seat, user }) => ({
    seat,
    id: user?.id ?? null,
    name: user?.name ?? null,
    computer: seats.at(seat)?.computer ?? null,
  }))
  const recording = match.options.record ? match.game.recording() : null
  const ending = { roomId, game: match.name, options: match.roundOptions(), players, state, recording }
  // A store that has lost writes lets the same round end again, so the id stands for all that is told.
  const id = digestOf(`game ${nonce} ${round} ${JSON.stringify(ending)}`)
  return { id, json: JSON.stringify({ at, game: { id, ...ending } as EndedGame } satisfies WaitingResult) }
}
