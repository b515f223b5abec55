import type { Move } from 'gridplay'
import { onScopeDispose } from 'vue'
import { cellOf } from './cell-target'

const LONG_PRESS_MS = 350
const DRIFT_PX = 10
const FINGERTIP_PX = 30

interface Actions {
  /** `isUnsure` tells of a touch on a cell smaller than a fingertip, which may have been meant for the next. */
  primary(cell: Move, isUnsure: boolean): void
  /** For a right click or a long press. Without it, a slow tap is still a tap. */
  secondary?: ((cell: Move) => void) | undefined
}

/** Listeners for a grid that turn mouse, pen and touch into its two actions. */
export function usePresses(actions: Actions) {
  let touch: { x: number; y: number; wasHeld: boolean } | null = null
  let timer: ReturnType<typeof setTimeout> | undefined
  const cancelHold = () => clearTimeout(timer)
  onScopeDispose(cancelHold)

  return {
    pointerdown(event: PointerEvent) {
      cancelHold()
      const isTouch = event.pointerType !== 'mouse' && event.button === 0
      touch = isTouch ? { x: event.clientX, y: event.clientY, wasHeld: false } : null
      const cell = cellOf(event)
      if (!touch || !cell || !actions.secondary || !event.isPrimary) return
      timer = setTimeout(() => {
        if (touch) touch.wasHeld = true
        actions.secondary?.(cell)
      }, LONG_PRESS_MS)
    },
    pointermove({ clientX, clientY }: PointerEvent) {
      if (touch && Math.hypot(clientX - touch.x, clientY - touch.y) > DRIFT_PX) cancelHold()
    },
    pointerup: cancelHold,
    pointercancel: cancelHold,
    click(event: MouseEvent) {
      const cell = cellOf(event)
      const isUnsure = !!touch && (event.target as HTMLElement).offsetWidth < FINGERTIP_PX
      if (cell && !touch?.wasHeld) actions.primary(cell, isUnsure)
      touch = null
    },
    contextmenu(event: MouseEvent) {
      if (!actions.secondary) return
      event.preventDefault()
      const cell = cellOf(event)
      if (!cell || touch?.wasHeld) return
      // Android sends this for a long press too, sooner or later than the timer.
      cancelHold()
      if (touch) touch.wasHeld = true
      actions.secondary(cell)
    },
  }
}
