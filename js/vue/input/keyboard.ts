import type { Move, Size } from 'gridplay/rules'
import { computed, nextTick, shallowRef } from 'vue'
import { isSameCell } from './games'
import { cellOf, type Press } from './pointer'

const PAGE_ROWS = 10

const clamp = (index: number, count: number) => Math.max(0, Math.min(index, count - 1))

/** A cursor that the keys of an ARIA grid move, and listeners that keep the focus on it. */
export function useKeyboard(size: () => Size, press: Press) {
  const wanted = shallowRef<Move>({ row: 0, col: 0 })
  const cursor = computed<Move>(() => ({
    row: clamp(wanted.value.row, size().rows),
    col: clamp(wanted.value.col, size().cols),
  }))

  function point(at: Move | null) {
    if (at && !isSameCell(wanted.value, at)) wanted.value = at
  }

  /** A large board draws the cursor's cell only once the cursor is there. */
  async function focus(grid: Element, options?: FocusOptions) {
    await nextTick()
    const { row, col } = cursor.value
    grid.querySelector<HTMLElement>(`[data-row="${row}"][data-col="${col}"]`)?.focus(options)
  }

  function destination({ row, col }: Move, { key, ctrlKey }: KeyboardEvent): Move | undefined {
    if (key === 'Home') return { row: ctrlKey ? 0 : row, col: 0 }
    if (key === 'End') return { row: ctrlKey ? Infinity : row, col: Infinity }
    const down = { ArrowUp: -1, ArrowDown: 1, PageUp: -PAGE_ROWS, PageDown: PAGE_ROWS }[key] ?? 0
    const right = { ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0
    return (down || right) && !ctrlKey ? { row: row + down, col: col + right } : undefined
  }

  const listeners = {
    onFocusin: (event: FocusEvent) => point(cellOf(event)),
    onKeydown(event: KeyboardEvent) {
      const cell = cellOf(event)
      if (!cell || event.altKey || event.metaKey) return
      const { key, ctrlKey, repeat } = event
      const to = destination(cell, event)
      if (!to && (ctrlKey || (key !== 'Enter' && key !== ' '))) return
      event.preventDefault()
      if (to) {
        point(to)
        void focus(event.currentTarget as Element)
      } else if (!repeat) {
        press(cell, 'main')
      }
    },
    // A cell that is a button would be clicked as well.
    onKeyup: (event: KeyboardEvent) => void (event.key === ' ' && cellOf(event) && event.preventDefault()),
  }

  return { cursor, point, focus, listeners }
}
