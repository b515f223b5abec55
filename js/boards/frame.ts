// What both boards are: an ARIA grid in a frame that scrolls, with marks, a cover and a line of news.
import type { Move, Size } from 'gridplay/rules'
import { computed, h, nextTick, shallowRef, type VNode, type VNodeChild, watch } from 'vue'
import { type BoardSource, resumerOf } from '../vue/input/games'
import type { Input } from '../vue/input/input'
import type { BoardLabels } from './labels'
import { useNews } from './news'
import { usePage } from './page'
import type { BoardMark, BoardProps, CellSlot } from './props'
import { useViewport } from './viewport'

/** The second half of a double tap on the cover lands on the board. */
const DOUBLE_TAP = { ms: 500, px: 25 }

type Attrs = Record<string, unknown>

export interface DrawnCell {
  attrs: Attrs
  /** The parts of its name. */
  name: (string | false | undefined)[]
  content?: VNodeChild
}

export interface Drawing {
  labels: BoardLabels & { board: string }
  attrs: Attrs
  cell(at: Move, index: number): DrawnCell
  /** Over the cells. */
  overlay?: VNodeChild
  /** Beside them. */
  rulers?: VNodeChild
  listeners?: Attrs
}

interface Sights {
  /** Brought into view and put under the cursor, each time that it is another object. */
  hint(): Move | null
  /** Brought into view when it is another cell, and when the game begins again. */
  landmark(): Move | null | undefined
}

/** For a `data-*` attribute that is there or not. */
export const flag = (isSet: unknown): '' | undefined => (isSet ? '' : undefined)

/** Such a board scrolls on most screens, and is drawn more plainly. */
export const isLarge = ({ rows, cols }: Size): boolean => rows > 30 || cols > 30

const placeOf = (cell: Move | null | undefined) => (cell ? `${cell.row} ${cell.col}` : '')

/** Stands for the cells that are not drawn before this one. */
function gap(side: 'marginTop' | 'marginLeft', indexes: number[], at: number) {
  const skipped = indexes[at]! - (indexes[at - 1] ?? -1) - 1
  return skipped ? { [side]: `calc(${skipped} * var(--gp-cell))` } : undefined
}

export function useFrame(
  props: BoardProps<BoardSource, object>,
  game: () => BoardSource | null | undefined,
  { keyboard, listeners, cellAttrs, canMove, size }: Input,
  { hint, landmark }: Sights,
) {
  const [root, cover] = [shallowRef<HTMLElement>(), shallowRef<HTMLElement>()]
  const page = usePage(root)
  const locale = computed(() => props.locale ?? page.lang.value)
  const { viewport, grid, measure, show, drawn } = useViewport(size)
  const news = useNews(({ row }) => {
    const { scrollTop = 0, clientHeight = 1, scrollHeight = 1 } = viewport.value ?? {}
    return ((row + 0.5) / size().rows) * scrollHeight < scrollTop + clientHeight / 2
  })
  const hasFocus = () => !!root.value?.contains(document.activeElement)
  const refocus = () => grid.value && void keyboard.focus(grid.value, { preventScroll: true })

  const post = { flush: 'post' } as const
  // Not the ref itself: a shallow one among a watcher's sources runs it for equal values too.
  const drawnGrid = () => grid.value
  watch(
    [() => placeOf(landmark()) + (game()?.state.status === 'ready'), drawnGrid],
    () => landmark() && show([landmark()!]),
    post,
  )
  watch([() => props.marks?.map(placeOf).join(), drawnGrid], () => show(props.marks ?? []), post)
  watch(
    [hint, drawnGrid],
    ([cell]) => {
      if (!cell) return
      show([cell])
      keyboard.point({ row: cell.row, col: cell.col })
      if (hasFocus()) refocus()
    },
    post,
  )

  const isOffline = computed(() => game()?.connected === false && !props.quiet)

  const isPaused = computed(() => !!game() && !!resumerOf(game()!))
  let resuming: MouseEvent | undefined
  watch(isPaused, (isCovered) => {
    if (isCovered) news.wipe()
    if (!hasFocus()) return
    if (isCovered) void nextTick(() => cover.value?.focus({ preventScroll: true }))
    else refocus()
  })

  function resume(tap: MouseEvent) {
    resuming = tap
    resumerOf(game()!)?.()
  }

  const isEcho = ({ timeStamp, clientX, clientY }: MouseEvent) =>
    resuming &&
    timeStamp - resuming.timeStamp <= DOUBLE_TAP.ms &&
    Math.hypot(clientX - resuming.clientX, clientY - resuming.clientY) < DOUBLE_TAP.px
  // One listener: behind another, Vue would drop a click in the millisecond of mounting, as a test makes one.
  const handlers = { ...listeners, onClick: (tap: MouseEvent) => isEcho(tap) || listeners.onClick(tap) }

  function renderRows({ cells, cols: width }: BoardSource['state'], drawing: Drawing, slot?: CellSlot<never>): VNode[] {
    const { rows, cols } = drawn(keyboard.cursor.value)
    const marks = new Map<number, BoardMark>(props.marks?.map((mark) => [mark.row * width + mark.col, mark]))

    function renderCell(row: number, col: number, at: number): VNode {
      const { attrs, name, content } = drawing.cell({ row, col }, row * width + col)
      const mark = marks.get(row * width + col)
      const own = slot?.({ row, col, cell: cells[row]![col] as never }) ?? content
      const sign = mark && h('b', { class: 'gp-mark', 'data-tone': mark.tone, 'data-text': mark.text })
      const shared = {
        key: col,
        class: 'gp-cell',
        role: 'gridcell',
        style: gap('marginLeft', cols, at),
        'aria-colindex': col + 1,
        'aria-label': [...name, mark?.label ?? mark?.text].filter(Boolean).join(drawing.labels.comma),
      }
      return h('div', Object.assign(attrs, shared, cellAttrs(row, col)), sign ? [own, sign] : (own ?? undefined))
    }

    return rows.map((row, at) =>
      h(
        'div',
        { key: row, class: 'gp-row', role: 'row', style: gap('marginTop', rows, at), 'aria-rowindex': row + 1 },
        cols.map((col, place) => renderCell(row, col, place)),
      ),
    )
  }

  function render({ state }: BoardSource, drawing: Drawing, slot?: CellSlot<never>): VNode {
    const { labels } = drawing
    const gridAttrs = {
      ref: grid,
      class: 'gp-grid',
      role: 'grid',
      'aria-label': labels.board,
      'aria-rowcount': state.rows,
      'aria-colcount': state.cols,
      'aria-readonly': !canMove.value,
      ...handlers,
      ...drawing.listeners,
    }
    const rootAttrs = {
      ref: root,
      class: 'gp-board',
      style: { '--_rows': state.rows, '--_cols': state.cols },
      lang: props.locale,
      'data-scheme': page.scheme.value,
      'data-status': state.status,
      'data-paused': flag(isPaused.value),
      'data-large': flag(isLarge(state)),
      'data-slotted': flag(slot),
      'data-movable': flag(canMove.value),
      ...drawing.attrs,
    }
    const within = (name: string, ...children: VNodeChild[]) => h('div', { class: `gp-${name}` }, children)
    const cells = within('cells', h('div', gridAttrs, renderRows(state, drawing, slot)), drawing.overlay)
    const stage = within(
      'stage',
      h('div', { ref: viewport, class: 'gp-viewport', onScroll: measure }, [within('frame', cells, drawing.rulers)]),
      isPaused.value &&
        !props.viewOnly &&
        h('button', { ref: cover, class: 'gp-cover', type: 'button', onClick: resume }, [h('span', labels.resume)]),
      news.render(isOffline.value && labels.offline),
    )
    return h('div', rootAttrs, [within('fit', stage)])
  }

  return { locale, news, render }
}
