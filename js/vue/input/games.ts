// What a board needs of a game, a replay or a room. It asks for no class, so it imports no engine.
import type {
  ForbiddenMove,
  InARowSettings,
  InARowState,
  Mark,
  MinesweeperSettings,
  MinesweeperState,
  Move,
  MoveResult,
} from 'gridplay/rules'
import { shallowRef, watch } from 'vue'

/** What became of a press. Where a room's call fails, `code` is that of its error. */
export type BoardResult = MoveResult<string>

export type Answer = BoardResult | Promise<BoardResult>

export interface Shown<State, Options> {
  readonly state: State
  readonly options: Options
  /** In a room: the player's seat, or `null` for a spectator. */
  readonly seat?: number | null
  readonly connected?: boolean
  subscribe?(listener: () => void): () => void
  resume?(): void
  /** @internal */
  use?(): { source: object }
  /** @internal */
  followSides?(listener: () => void): () => void
}

/** An in-a-row game, replay or room. One without `play` is only shown. */
export interface InARowSource extends Shown<InARowState, InARowSettings> {
  cellName(row: number, col: number): string
  moves?(): readonly Move[]
  legalMoves?(): readonly Move[]
  forbiddenMoves?(): readonly ForbiddenMove[]
  winningLines?(): readonly (readonly Move[])[]
  play?(row: number, col: number): Answer
  drop?(col: number): Answer
  /** @internal */
  isComputersTurn?(): boolean
}

/** A Minesweeper game, replay or room. One without `reveal` is only shown. */
export interface MinesweeperSource extends Shown<MinesweeperState, MinesweeperSettings> {
  reveal?(row: number, col: number): Answer
  chord?(row: number, col: number): Answer
  setMark?(row: number, col: number, mark: Mark): Answer
  cycleMark?(row: number, col: number): Answer
  layMines?(row: number, col: number, options: { signal: AbortSignal }): Promise<BoardResult>
}

export type BoardSource = InARowSource | MinesweeperSource

export const isMinesweeper = (game: BoardSource): game is MinesweeperSource => 'mines' in game.options

export const isSameCell = (one: Move | null | undefined, other: Move): boolean =>
  one?.row === other.row && one.col === other.col

/** What ends the game's pause, while it has one. A replay has none, whatever its player did. */
export function resumerOf(game: BoardSource): (() => void) | undefined {
  const { clock } = (game.use?.().source ?? {}) as { clock?: { paused: { value: boolean }; resume(): void } }
  if (clock?.paused.value) return clock.resume
  return game.state.paused && game.resume ? () => game.resume!() : undefined
}

/** Gives a getter of the game that Vue tracks, whether or not the game is reactive. */
export function useTracked<G extends BoardSource | null | undefined>(
  source: () => G,
  whenMounted: (hook: () => void) => void,
): () => G {
  const changes = shallowRef(0)
  const note = () => void changes.value++
  // A server never mounts, and so leaves no listener on a game that outlives the request.
  const isMounted = shallowRef(false)
  watch(
    () => isMounted.value && source(),
    (game, _, onCleanup) => {
      const stops = game ? [game.subscribe?.(note), game.followSides?.(note)] : []
      onCleanup(() => stops.forEach((stop) => stop?.()))
      note()
    },
    { flush: 'sync' },
  )
  whenMounted(() => (isMounted.value = true))
  return () => (changes.value, source())
}
