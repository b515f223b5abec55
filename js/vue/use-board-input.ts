import type { Move } from 'gridplay/rules'
import type { Ref } from 'vue'
import { type Check, callback, invalid, record } from '../core/arguments'
import { type BoardSource, isMinesweeper, useTracked } from './input/games'
import { IN_A_ROW_MOVES } from './input/in-a-row-moves'
import { type BoardInputOptions, type Moves, useInput } from './input/input'
import { useMinesweeperMoves } from './input/minesweeper-moves'
import { withOtherGestures } from './input/other-gestures'
import { whenMounted } from './mounted'
import { read, type Source } from './source'

export interface BoardInput {
  /** For `v-on`, on an element around all the cells. */
  listeners: Record<string, (event: never) => void>
  /** For `v-bind`, on each cell: `data-row`, `data-col` and `tabindex`. */
  cellAttrs(row: number, col: number): { 'data-row': number; 'data-col': number; tabindex: number }
  /** The keyboard's cell. */
  cursor: Readonly<Ref<Move>>
  /** The cell that a first tap has aimed at, where cells are under 30 px wide. Show it: a second tap there plays. */
  aim: Readonly<Ref<Move | null>>
  /** The cell of a move that waits for a server, or for a no-guess board. Other presses are dropped meanwhile. */
  pending: Readonly<Ref<Move | null>>
  /** Whether this player may move now. */
  canMove: Readonly<Ref<boolean>>
}

/**
 * The mouse, touch and keyboard handling of the boards, for your own markup, in Vue 3 and 2.7.
 *
 * @param game A game of either kind, a replay or a room, or a ref or getter of one, which may be `null`.
 */
export function useBoardInput(game: Source<BoardSource | null | undefined>, options?: BoardInputOptions): BoardInput {
  const asGiven: Check<Source<boolean>> = (_, source) => source as Source<boolean>
  const checks = { flagMode: asGiven, questionMarks: asGiven, viewOnly: asGiven, onMove: callback }
  const checked = record(checks)('options', options)
  const tracked = useTracked(() => {
    const given = read(game)
    if (given && !given.options) throw invalid('game', 'a game, a replay or a room', given)
    return given
  }, whenMounted)
  const mines = useMinesweeperMoves(() => {
    const current = tracked()
    return current && isMinesweeper(current) ? current : null
  }, checked)
  const movesOf = (current: BoardSource) => (isMinesweeper(current) ? mines : IN_A_ROW_MOVES) as Moves<BoardSource>
  const input = useInput(tracked, movesOf, checked)
  const { cellAttrs, keyboard, aim, pending, canMove } = input
  // `v-on` takes the events' own names.
  const handlers = Object.entries(withOtherGestures(input, checked))
  const listeners = Object.fromEntries(handlers.map(([name, handler]) => [name.slice(2).toLowerCase(), handler]))
  return { listeners, cellAttrs, cursor: keyboard.cursor, aim, pending, canMove }
}
