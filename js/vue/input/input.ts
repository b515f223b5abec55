// Joins the pointer and the keyboard to the moves of one kind of game.
import type { Move } from 'gridplay/rules'
import { computed, shallowRef, watch, type ShallowRef } from 'vue'
import { read, type Source } from '../source'
import { type Answer, type BoardResult, type BoardSource, isSameCell, resumerOf } from './games'
import { useKeyboard } from './keyboard'
import { type Gesture, usePointer } from './pointer'

export interface BoardInputOptions {
  /** Minesweeper: a click or a tap flags, and only a long press opens. */
  flagMode?: Source<boolean | undefined>
  /** Minesweeper: a flag becomes a question mark before it goes. */
  questionMarks?: Source<boolean | undefined>
  /** Nothing can be played. The keys still move the cursor. */
  viewOnly?: Source<boolean | undefined>
  /** Hears each attempt at a move, refused ones too. */
  onMove?(cell: Move, result: BoardResult): void
}

/** Where a move stands before it is made. */
export interface Intent {
  /** The cell that a first tap has aimed at. */
  readonly aim: ShallowRef<Move | null>
  /** The cell of a move that waits for a server, or for the mines to be laid. */
  readonly pending: ShallowRef<Move | null>
}

/** What presses mean in one kind of game. */
export interface Moves<G> {
  /** Whether the game has moves to call, and has not ended. */
  isPlayable(game: G): boolean
  /** Why this player may not move now, if they may not. */
  bar?(game: G): string | undefined
  /** Makes the move, if the gesture is one, and tells its cell. */
  make(game: G, cell: Move, gesture: Gesture, intent: Intent): [Move, Answer] | undefined
}

const NO_BOARD = { rows: 1, cols: 1 }

function asRefusal(error: { code?: unknown }): BoardResult {
  if (typeof error?.code === 'string') return { ok: false, code: error.code }
  throw error
}

/** `game` must be tracked. */
export function useInput<G extends BoardSource>(
  game: () => G | null | undefined,
  movesOf: (game: G) => Moves<G>,
  { viewOnly, onMove }: BoardInputOptions,
) {
  const intent: Intent = { aim: shallowRef(null), pending: shallowRef(null) }
  const isOpen = (current: G) => !read(viewOnly) && movesOf(current).isPlayable(current) && !resumerOf(current)
  const barOf = (current: G) => (current.seat === null ? 'NOT_SEATED' : movesOf(current).bar?.(current))
  const canMove = computed(() => {
    const current = game()
    return !!current && isOpen(current) && !barOf(current)
  })

  function press(pressed: Move, gesture: Gesture) {
    const current = game()
    if (!current || !isOpen(current) || intent.pending.value) return
    // A room would hold a call that is out of turn, and might play it on a position that the player has not seen.
    const code = barOf(current)
    if (code) return onMove?.(pressed, { ok: false, code })
    const [cell, answer] = movesOf(current).make(current, pressed, gesture, intent) ?? []
    if (!cell || !answer) return
    if (!('then' in answer)) return onMove?.(cell, answer)
    const waited = intent.pending.value
    void answer
      .catch(asRefusal)
      .finally(() => intent.pending.value === waited && (intent.pending.value = null))
      .then((result) => game() === current && onMove?.(cell, result))
  }

  const [shown, state] = [computed(game), computed<G['state'] | undefined>(() => game()?.state)]
  watch([state, canMove], () => (intent.aim.value = null), { flush: 'sync' })
  watch(shown, (now, before) => now !== before && (intent.pending.value = null), { flush: 'sync' })

  const size = () => state.value ?? NO_BOARD
  const keyboard = useKeyboard(size, press)

  return {
    ...intent,
    shown,
    state,
    size,
    keyboard,
    canMove,
    press,
    listeners: { ...usePointer(press), ...keyboard.listeners },
    cellAttrs: (row: number, col: number) => ({
      'data-row': row,
      'data-col': col,
      tabindex: isSameCell(keyboard.cursor.value, { row, col }) ? 0 : -1,
    }),
  }
}

export type Input = Omit<ReturnType<typeof useInput>, 'state'>
