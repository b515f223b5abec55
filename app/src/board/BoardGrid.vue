<script setup lang="ts">
import type { Move } from 'gridplay'
import { computed, onMounted, shallowRef, useTemplateRef, watch } from 'vue'
import { cellOf } from './cell-target'
import { useKeptScroll } from './kept-scroll'
import { usePresses } from './presses'

const PAGE_ROWS = 10

const props = defineProps<{
  rows: number
  cols: number
  label: string
  /** A cell to bring into view and put the keyboard's cursor on. */
  spotlight?: Move | null
  /** Whether the spotlight moves unasked, so that the page must stay where it is. */
  isWatched?: boolean
  /** A cell to bring into view, while the cursor stays where the player put it. */
  landmark?: Move | null
  /** A cell to show along with the landmark, or in its place if they are too far apart. */
  companion?: Move | null
  /** The names of the columns and of the rows, which stay in view while the board scrolls. */
  rulers?: { files: readonly string[]; ranks?: readonly string[] }
  onPrimary: (cell: Move, isUnsure?: boolean) => void
  onSecondary?: (cell: Move) => void
}>()

defineSlots<{
  /** The rows. `cursorIn(row)` is the column that takes the focus, or -1: other rows keep equal props. */
  default(props: { cursorIn: (row: number) => number }): unknown
  /** Drawn over the cells, so that a highlight renders no row again. */
  overlay?(): unknown
}>()

const viewport = useTemplateRef('viewport')
const grid = useTemplateRef('grid')

const wanted = shallowRef<Move>({ row: 0, col: 0 })
const clamp = (index: number, count: number) => Math.max(0, Math.min(index, count - 1))
const cursor = computed(() => ({ row: clamp(wanted.value.row, props.rows), col: clamp(wanted.value.col, props.cols) }))
const cursorIn = (row: number) => (row === cursor.value.row ? cursor.value.col : -1)

const elementAt = ({ row, col }: Move) => grid.value?.children[row]?.children[col] as HTMLElement | undefined

function moveCursor(to: Move) {
  wanted.value = to
  return elementAt(cursor.value)
}

function onKey(event: KeyboardEvent) {
  const { row, col } = cursor.value
  const destination = {
    ArrowUp: { row: row - 1, col },
    ArrowDown: { row: row + 1, col },
    ArrowLeft: { row, col: col - 1 },
    ArrowRight: { row, col: col + 1 },
    PageUp: { row: row - PAGE_ROWS, col },
    PageDown: { row: row + PAGE_ROWS, col },
    Home: { row, col: 0 },
    End: { row, col: props.cols },
  }[event.key]
  const action = { enter: props.onPrimary, ' ': props.onPrimary, f: props.onSecondary }[event.key.toLowerCase()]
  if ((!destination && !action) || event.altKey || event.ctrlKey || event.metaKey) return
  event.preventDefault()
  if (destination) moveCursor(destination)?.focus()
  else if (!event.repeat) action?.(cursor.value)
}

/** Scrolls the board alone: `scrollIntoView` would drag the page from under the player. */
function bringIntoView(at: Move | null | undefined) {
  const cell = at && elementAt(at)
  if (!cell || !viewport.value) return
  const box = cell.getBoundingClientRect()
  const view = viewport.value.getBoundingClientRect()
  // The rulers lie over the edges, and are as wide as the frame.
  const rim = grid.value?.parentElement?.offsetTop ?? 0
  const margin = Math.min(box.left - view.left, view.right - box.right, box.top - view.top, view.bottom - box.bottom)
  if (margin >= rim - 1) return
  viewport.value.scrollBy(box.x - view.x - view.width / 2, box.y - view.y - view.height / 2)
}

/** Shows a cell with its neighbours and scrolls no further, so that as much as possible stays in view. */
function edgeIntoView(at: Move | null | undefined) {
  const cell = at && elementAt(at)
  if (!cell || !viewport.value) return
  const box = cell.getBoundingClientRect()
  const view = viewport.value.getBoundingClientRect()
  const spare = 1.25 * box.width
  const overshoot = (before: number, after: number) => Math.min(0, before - spare) + Math.max(0, after + spare)
  viewport.value.scrollBy(
    overshoot(box.left - view.left, box.right - view.right),
    overshoot(box.top - view.top, box.bottom - view.bottom),
  )
}

watch(
  () => props.spotlight,
  (spotlight) => {
    if (!spotlight) return
    const cell = moveCursor(spotlight)
    if (grid.value?.contains(document.activeElement)) cell?.focus({ preventScroll: true })
    bringIntoView(spotlight)
    if (!props.isWatched) cell?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
  },
  { flush: 'post' },
)

// A shallow ref among the sources, as a template ref is, would run the callback for equal values too.
function showLandmark() {
  bringIntoView(props.landmark)
  edgeIntoView(props.companion)
}
watch([() => props.landmark?.row, () => props.landmark?.col, () => props.companion], showLandmark, { flush: 'post' })
onMounted(showLandmark)
useKeptScroll(viewport)

const presses = usePresses({
  primary: (cell, isUnsure) => props.onPrimary(cell, isUnsure),
  secondary: props.onSecondary && ((cell) => props.onSecondary?.(cell)),
})
</script>

<template>
  <div class="board" :style="{ '--rows': rows, '--cols': cols }">
    <div ref="viewport" class="viewport">
      <div class="frame">
        <div class="cells">
          <div
            ref="grid"
            role="grid"
            :class="{ large: rows * cols > 1000 }"
            :aria-label="label"
            v-on="presses"
            @keydown="onKey"
            @focusin="wanted = cellOf($event) ?? wanted"
          >
            <slot :cursor-in="cursorIn" />
          </div>
          <div class="overlay" aria-hidden="true"><slot name="overlay" /></div>
        </div>
        <div v-for="(names, side) in rulers" :key="side" class="ruler" :class="side" aria-hidden="true">
          <span v-for="name in names" :key="name">{{ name }}</span>
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped>
/* A game sets --frame, --rim (the frame's width), --min-cell, --max-cell and, for rulers, their colour --ruler. */
.board {
  container-type: inline-size;
  width: 100%;
}

.viewport {
  --fit: min((100cqw - 2 * var(--rim)) / var(--cols), (var(--board-height) - 2 * var(--rim)) / var(--rows));
  --cell: clamp(var(--min-cell), round(down, var(--fit), 1px), var(--max-cell));
  width: fit-content;
  max-width: 100%;
  max-height: var(--board-height);
  margin: auto;
  overflow: auto;
  border-radius: 1rem;
  background: var(--frame);
  box-shadow: var(--shadow);
  scrollbar-width: thin;
}

.frame {
  position: relative;
  display: grid;
  grid-template: var(--rim) auto var(--rim) / var(--rim) auto var(--rim);
  width: max-content;
}

.ruler {
  position: sticky;
  z-index: 1;
  display: flex;
  background: var(--frame);
  color: var(--ruler);
  font-size: 0.65rem;
  line-height: 1;
  text-align: center;
  pointer-events: none;
}

.ruler span {
  flex: 1 1 0;
  align-content: center;
  min-width: 0;
}

.files {
  bottom: 0;
  grid-area: 3 / 1 / 4 / 4;
  padding: 0 var(--rim);
}

.ranks {
  left: 0;
  flex-direction: column;
  grid-area: 1 / 1 / 4 / 2;
  padding: var(--rim) 0;
}

.cells {
  position: relative;
  z-index: 0;
  grid-area: 2 / 2;
  touch-action: manipulation;
  user-select: none;
  -webkit-user-select: none;
  -webkit-touch-callout: none;
}

.overlay {
  position: absolute;
  inset: 0;
  z-index: 2;
  pointer-events: none;
}

:deep([role='row']) {
  display: flex;
  width: calc(var(--cell) * var(--cols));
  height: var(--cell);
}

.large :deep([role='row']) {
  content-visibility: auto;
}

:deep([role='gridcell']) {
  display: grid;
  flex: none;
  place-items: center;
  width: var(--cell);
  outline-offset: -3px;
  scroll-margin: var(--cell);
}

.large :deep([role='gridcell']) {
  animation: none;
}
</style>
