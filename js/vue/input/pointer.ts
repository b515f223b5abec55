import type { Move } from 'gridplay/rules'

const FINGERTIP_PX = 30

/**
 * - `main`: a click, a tap, Enter or Space.
 * - `unsure`: a tap on a cell smaller than a fingertip, which may have been meant for the next.
 * - `other`: a right click, or F.
 * - `held`, `middle`: a long press; the middle button.
 */
export type Gesture = 'main' | 'unsure' | 'other' | 'held' | 'middle'

export type Press = (cell: Move, gesture: Gesture) => void

const elementOf = ({ target }: Event) => (target as Element).closest<HTMLElement>('[data-row][data-col]')

/** The cell that an event happened in. One listener on the grid serves all its cells. */
export function cellOf(event: Event): Move | null {
  const { row, col } = elementOf(event)?.dataset ?? {}
  return row === undefined ? null : { row: Number(row), col: Number(col) }
}

/** Whether a press is a finger's or a pen's. */
export const isTouch = ({ pointerType, button }: PointerEvent): boolean => pointerType !== 'mouse' && button === 0

/** Listeners that turn clicks and taps into gestures. */
export function usePointer(press: Press) {
  let isTap = false
  return {
    onPointerdown(event: PointerEvent) {
      isTap = isTouch(event)
    },
    onClick(event: MouseEvent) {
      // A screen reader's click comes from no pointer. With Ctrl, Safari sends one beside the context menu.
      const [cell, mayMiss] = [cellOf(event), isTap && event.detail !== 0]
      isTap = false
      if (!cell || event.ctrlKey) return
      press(cell, mayMiss && elementOf(event)!.getBoundingClientRect().width < FINGERTIP_PX ? 'unsure' : 'main')
    },
    onContextmenu(event: MouseEvent) {
      if (isTap) event.preventDefault()
    },
  }
}
