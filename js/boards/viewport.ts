// Which cells of a board are drawn, and scrolling to one.
import type { Move, Size } from 'gridplay/rules'
import { onActivated, shallowRef, watch } from 'vue'

/** A board of up to so many cells is drawn whole, which lets a screen reader browse all of it. */
const DRAWN_WHOLE = 1000
/** Cells that are drawn beyond each edge, so that scrolling shows no gap. */
const SPARE = 1

/** From the first index up to the second. */
type Span = readonly [number, number]

/** What a server renders of a large board. */
const UNMEASURED: Span = [0, 24]

/** The span's indexes that are on the board, and the cursor's, which must keep the focus out of view too. */
function indexes([start, end]: Span, length: number, cursor: number): number[] {
  const list = Array.from({ length: Math.min(end, length) - start }, (_, offset) => start + offset)
  return cursor < start ? [cursor, ...list] : cursor >= end ? [...list, cursor] : list
}

/** The scroll position at which a cell shows with room around it, and the least moves. */
function scrolledTo(scroll: number, view: number, start: number, cell: number, room: number): number {
  const isSeen = start >= scroll && start + cell <= scroll + view
  if (isSeen) return scroll
  const margin = Math.min(room, (view - cell) / 2)
  return Math.max(Math.min(scroll, start - margin), start + cell + margin - view)
}

export function useViewport(size: () => Size) {
  const viewport = shallowRef<HTMLElement>()
  const grid = shallowRef<HTMLElement>()
  const spans = shallowRef({ rows: UNMEASURED, cols: UNMEASURED })
  const isWhole = () => size().rows * size().cols <= DRAWN_WHOLE
  /** 0 while the board is not displayed. */
  const cellPx = () => (grid.value?.offsetWidth ?? 0) / size().cols
  const rimPx = () => grid.value!.parentElement!.offsetTop

  /** A board that is not displayed cannot scroll, and one that `<KeepAlive>` takes out forgets where it was. */
  let owed: readonly Move[] = []
  let place = { scrollTop: 0, scrollLeft: 0 }

  function measure() {
    if (!cellPx()) return
    const [cell, rim, { scrollTop, scrollLeft, clientHeight, clientWidth }] = [cellPx(), rimPx(), viewport.value!]
    place = { scrollTop, scrollLeft }
    if (isWhole()) return
    const span = (scroll: number, view: number): Span => [
      Math.max(0, Math.floor((scroll - rim) / cell) - SPARE),
      Math.ceil((scroll + view - rim) / cell) + SPARE,
    ]
    const measured = { rows: span(scrollTop, clientHeight), cols: span(scrollLeft, clientWidth) }
    if (JSON.stringify(measured) !== JSON.stringify(spans.value)) spans.value = measured
  }

  /** Scrolls the board alone, to each cell in turn: `scrollIntoView` would drag the page from under the player. */
  function show(cells: readonly Move[]) {
    owed = cellPx() ? [] : [...owed.slice(-1), ...cells]
    if (!cellPx()) return
    const [cell, rim, view] = [cellPx(), rimPx(), viewport.value!]
    const room = cell * (cells.length > 1 ? 1.25 : 4)
    // The rulers lie over the edges, and are as wide as the rim.
    for (const { row, col } of cells) {
      view.scrollTop = scrolledTo(view.scrollTop, view.clientHeight - 2 * rim, row * cell, cell, room)
      view.scrollLeft = scrolledTo(view.scrollLeft, view.clientWidth - 2 * rim, col * cell, cell, room)
    }
    measure()
  }

  watch(
    grid,
    (element, _, onCleanup) => {
      // A test's simulated page has no layout to observe.
      if (!element || !globalThis.ResizeObserver) return
      const observer = new ResizeObserver(() => show(owed))
      for (const observed of [element, viewport.value!]) observer.observe(observed)
      onCleanup(() => observer.disconnect())
      measure()
    },
    { flush: 'post' },
  )

  onActivated(() => viewport.value && Object.assign(viewport.value, place))

  function drawn(cursor: Move): { rows: number[]; cols: number[] } {
    const { rows, cols } = size()
    const inView = isWhole() ? ({ rows: [0, rows], cols: [0, cols] } as const) : spans.value
    return { rows: indexes(inView.rows, rows, cursor.row), cols: indexes(inView.cols, cols, cursor.col) }
  }

  return { viewport, grid, measure, show, drawn }
}
