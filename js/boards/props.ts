import type { AnyRoom } from 'gridplay/client'
import type { Move } from 'gridplay/rules'
import { computed, type DefineSetupFnComponent, onMounted, type SlotsType, version, type VNode } from 'vue'
import { invalid } from '../core/arguments'
import { GameError } from '../core/error'
import { type BoardResult, type BoardSource, isMinesweeper, useTracked } from '../vue/input/games'
import type { Locale } from './labels'

/** A sign of your own on a cell. */
export interface BoardMark extends Move {
  /** A character or two. Without it the mark is a ring. */
  readonly text?: string
  readonly tone?: 'good' | 'doubt' | 'bad'
  /** What a screen reader is told. Default: `text`. */
  readonly label?: string
}

/** The props that both boards have. */
export interface BoardProps<Game, Labels> {
  /** A game of either entry, a replay or a room, reactive or not. While it is `null`, nothing is drawn. */
  game: Game | AnyRoom | null | undefined
  /** Nothing can be played. */
  viewOnly?: boolean
  /** The board scrolls to them when they change, and to the last if they are too far apart. */
  marks?: readonly BoardMark[] | null
  /** Default: the page's `lang`. */
  locale?: Locale
  /** Words in place of the locale's. */
  labels?: Partial<Labels>
  /** Leaves it to the page to announce moves and results. Refusals are still told. */
  quiet?: boolean
}

/** What the slot `cell` is given. It takes the place of the cell's content. */
export type CellSlot<Cell> = (props: Move & { cell: Cell }) => VNode[]

export type BoardComponent<Props extends object, Cell> = DefineSetupFnComponent<
  Props,
  { move: (cell: Move, result: BoardResult) => void },
  SlotsType<{ cell?: CellSlot<Cell> }>
>

export const BOARD_PROPS = {
  game: Object,
  viewOnly: Boolean,
  marks: Array,
  locale: String,
  labels: Object,
  quiet: Boolean,
}

/** The board's game, checked and tracked. */
export function useGameProp<G extends BoardSource>(props: { game: unknown }, isOfMines: boolean) {
  if (version.startsWith('2.')) {
    throw new GameError('UNAVAILABLE', 'the boards need Vue 3; Vue 2.7 has useBoardInput')
  }
  return useTracked(() => {
    const game = props.game as G | null | undefined
    if (!game || (game.options && isMinesweeper(game) === isOfMines)) return game
    throw invalid('game', `a game, replay or room of ${isOfMines ? 'Minesweeper' : 'InARow'}`, game)
  }, onMounted)
}

/** A hint or odds are about the position in which they were given, and go with it. */
export function useAdvice<Advice>(advice: () => Advice | null | undefined, game: () => BoardSource | null | undefined) {
  let given: { advice: unknown; state: unknown } | undefined
  return computed(() => {
    const [current, state] = [advice(), game()?.state]
    if (!given || given.advice !== current) given = { advice: current, state }
    return (given.state === state && current) || null
  })
}
