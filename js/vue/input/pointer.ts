import type { Move } from 'gridplay/rules'
import { onScopeDispose } from 'vue'

const LONG_PRESS_MS = 350
const DRIFT_PX = 10
const FINGERTIP_PX = 30

/**
 * - `main`: a click, a tap, Enter or Space.
 * - `unsure`: a tap on a cell smaller than a fingertip, which may have been meant for the next.
 * - `other`: a right click, or F.
 * - `held`, `middle`: a long press; the middle button.
 */
export type Gesture = 'main' | 'unsure' | 'other' | 'held' | 'middle'

export interface Presses {
  press(cell: Move, gesture: Gesture): void
  /** Whether a right click or a long press means anything. If not, a slow tap is still a tap. */
  hasOther(): boolean
}

const elementOf = ({ target }: Event) => (target as Element).closest<HTMLElement>('[data-row][data-col]')

/** The cell that an event happened in. One listener on the grid serves all its cells. */
export function cellOf(event: Event): Move | null {
  const { row, col } = elementOf(event)?.dataset ?? {}
  return row === undefined ? null : { row: Number(row), col: Number(col) }
}

/** Listeners that turn mouse, pen and touch into gestures. */
export function usePointer({ press, hasOther }: Presses) {
  /** The press under way. Once it has been the other gesture it is spent, and its click is none. */
  let down: { x: number; y: number; isTouch: boolean; isSpent?: boolean } | undefined
  let timer: ReturnType<typeof setTimeout> | undefined
  const cancelHold = () => clearTimeout(timer)
  onScopeDispose(cancelHold)

  function pressOther(cell: Move | null) {
    cancelHold()
    if (!cell || (down?.isTouch && down.isSpent)) return
    if (down) down.isSpent = true
    press(cell, down?.isTouch ? 'held' : 'other')
  }

  return {
    pointerdown(event: PointerEvent) {
      cancelHold()
      down = { x: event.clientX, y: event.clientY, isTouch: event.pointerType !== 'mouse' && event.button === 0 }
      if (down.isTouch && event.isPrimary && hasOther()) timer = setTimeout(pressOther, LONG_PRESS_MS, cellOf(event))
    },
    pointermove({ clientX, clientY }: PointerEvent) {
      if (down && Math.hypot(clientX - down.x, clientY - down.y) > DRIFT_PX) cancelHold()
    },
    pointerup: cancelHold,
    pointercancel: cancelHold,
    click(event: MouseEvent) {
      // A screen reader's click comes from no pointer. With Ctrl, Safari sends one beside the context menu.
      const [cell, ended] = [cellOf(event), event.detail === 0 ? undefined : down]
      down = undefined
      if (!cell || ended?.isSpent || event.ctrlKey) return
      press(cell, ended?.isTouch && elementOf(event)!.getBoundingClientRect().width < FINGERTIP_PX ? 'unsure' : 'main')
    },
    mousedown(event: MouseEvent) {
      const cell = cellOf(event)
      if (!cell || event.button !== 1 || !hasOther()) return
      event.preventDefault()
      press(cell, 'middle')
    },
    // Android sends this for a long press too, sooner or later than the timer.
    contextmenu(event: MouseEvent) {
      if (!hasOther() && !down?.isTouch) return
      event.preventDefault()
      if (hasOther()) pressOther(cellOf(event))
    },
  }
}
