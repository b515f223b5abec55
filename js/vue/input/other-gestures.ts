// The gestures that only Minesweeper has: a right click, a long press, the middle button and F.
import type { Move } from 'gridplay/rules'
import { onScopeDispose } from 'vue'
import { read } from '../source'
import { isMinesweeper } from './games'
import type { BoardInputOptions, Input } from './input'
import { cellOf, isTouch } from './pointer'

const LONG_PRESS_MS = 350
const DRIFT_PX = 10

/** The listeners of an input, with those gestures. In a game that has no use for them, a slow tap is still a tap. */
export function withOtherGestures({ listeners: main, press, shown }: Input, { viewOnly }: BoardInputOptions) {
  const hasOther = () => !read(viewOnly) && !!shown.value && isMinesweeper(shown.value) && !!shown.value.reveal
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
    ...main,
    onPointerdown(event: PointerEvent) {
      cancelHold()
      main.onPointerdown(event)
      down = { x: event.clientX, y: event.clientY, isTouch: isTouch(event) }
      if (down.isTouch && event.isPrimary && hasOther()) timer = setTimeout(pressOther, LONG_PRESS_MS, cellOf(event))
    },
    onPointermove({ clientX, clientY }: PointerEvent) {
      if (down && Math.hypot(clientX - down.x, clientY - down.y) > DRIFT_PX) cancelHold()
    },
    onPointerup: cancelHold,
    onPointercancel: cancelHold,
    onClick(event: MouseEvent) {
      const isSpent = event.detail !== 0 && down?.isSpent
      down = undefined
      if (!isSpent) main.onClick(event)
    },
    onMousedown(event: MouseEvent) {
      const cell = cellOf(event)
      if (!cell || event.button !== 1 || !hasOther()) return
      event.preventDefault()
      press(cell, 'middle')
    },
    // Android sends this for a long press too, sooner or later than the timer.
    onContextmenu(event: MouseEvent) {
      if (!hasOther()) return main.onContextmenu(event)
      event.preventDefault()
      pressOther(cellOf(event))
    },
    onKeydown(event: KeyboardEvent) {
      const { key, code, ctrlKey, altKey, metaKey, repeat } = event
      // On a keyboard with no Latin letters, F is where it is on one that has them.
      const isFlag = /^[ -~]$/.test(key) ? key.toLowerCase() === 'f' : code === 'KeyF'
      const cell = cellOf(event)
      if (!cell || !isFlag || ctrlKey || altKey || metaKey || !hasOther()) return main.onKeydown(event)
      event.preventDefault()
      if (!repeat) press(cell, 'other')
    },
  }
}
