<script setup lang="ts">
import type { InARow, InARowState, Move } from 'gridplay'
import { computed, shallowRef, watch } from 'vue'
import BoardGrid from '../board/BoardGrid.vue'
import CellMark from '../board/CellMark.vue'
import { cellOf } from '../board/cell-target'
import AppIcon from '../ui/AppIcon.vue'
import type { Badge } from './badge'
import GamePiece from './GamePiece.vue'
import type { Look } from './look'
import PieceRow from './PieceRow.vue'
import WinningLines from './WinningLines.vue'
import { words } from './words'

const {
  state,
  look,
  game,
  badges = [],
  canPlay,
  hint,
} = defineProps<{
  state: Pick<InARowState, 'cells' | 'turn' | 'lastMove'>
  look: Look
  /** The same position, to ask for its winning lines and forbidden points. */
  game?: Pick<InARow, 'winningLines' | 'forbiddenMoves' | 'legalMoves'> | null
  /** Whether a press would commit a move, so that an unsure one only aims. */
  canPlay?: boolean
  hint?: Move | null
  badges?: readonly Badge[]
}>()
const emit = defineEmits<{ play: [cell: Move]; remark: [words: () => string] }>()

const hoveredColumn = shallowRef<number>()
const aim = shallowRef<Move | null>(null)
watch([() => state.cells, () => canPlay, () => hint], () => (aim.value = null))

const lines = computed(() => game?.winningLines() ?? [])
const forbidden = computed(() => game?.forbiddenMoves() ?? [])

const rulers = computed(() => {
  const { rows, cols, gravity } = look.rules
  const names = (length: number, name: (index: number) => string) => Array.from({ length }, (_, index) => name(index))
  if (gravity) return { files: names(cols, (col) => look.cellName({ row: 0, col })) }
  return {
    files: names(cols, (col) => look.cellName({ row: 0, col }).replace(/\d+/, '')),
    ranks: names(rows, (row) => look.cellName({ row, col: 0 }).replace(/\D+/, '')),
  }
})

const remarks = computed(() => {
  const rows: string[][] = []
  const put = ({ row, col }: Move, remark: string) => ((rows[row] ??= [])[col] = remark)
  for (const point of forbidden.value) put(point, words.value.forbiddenFor(words.value.fouls[point.reason]))
  for (const { at, remark } of badges) put(at, remark)
  return rows
})

/** Whether a press on one cell plays the other. */
const hits = (pressed: Move, { row, col }: Move) => col === pressed.col && (look.rules.gravity || row === pressed.row)

function press(at: Move, isUnsure = false) {
  const isAimed = aim.value && hits(at, aim.value)
  const move = canPlay && game?.legalMoves().find((legal) => hits(at, legal))
  const foul = canPlay && !move && forbidden.value.find((point) => hits(at, point))
  aim.value = (isUnsure && !isAimed && move) || null
  if (foul) emit('remark', () => words.value.forbidden(look.moveName(at), words.value.fouls[foul.reason]))
  else if (aim.value) emit('remark', () => words.value.tapAgain(look.moveName(at)))
  else emit('play', at)
}

function hover(event: PointerEvent) {
  hoveredColumn.value = look.rules.gravity && event.pointerType === 'mouse' ? cellOf(event)?.col : undefined
}
</script>

<template>
  <BoardGrid
    class="pieces"
    :class="`on-${look.skin}`"
    :rows="look.rules.rows"
    :cols="look.rules.cols"
    :label="words.board"
    :rulers="rulers"
    :spotlight="hint"
    :landmark="state.lastMove"
    @primary="press"
    @pointerover="hover"
    @pointerleave="hoveredColumn = undefined"
  >
    <template #default="{ cursorIn }">
      <PieceRow
        v-for="(cells, row) in state.cells"
        :key="row"
        :row="row"
        :cells="cells"
        :cursor="cursorIn(row)"
        :look="look"
        :remarks="remarks[row]"
      />
    </template>
    <template #overlay>
      <CellMark v-if="hoveredColumn !== undefined && canPlay" class="column" :at="{ row: 0, col: hoveredColumn }" />
      <WinningLines v-if="lines.length" :lines="lines" :look="look" />
      <CellMark
        v-else-if="state.lastMove && look.skin !== 'pencil'"
        :key="look.cellName(state.lastMove) + state.lastMove.row"
        class="last"
        :at="state.lastMove"
      />
      <CellMark v-for="point in forbidden" :key="`foul ${look.cellName(point)}`" class="forbidden" :at="point">
        <AppIcon name="close" />
      </CellMark>
      <CellMark v-if="hint" class="hint" :at="hint"><GamePiece :player="state.turn" :look="look" /></CellMark>
      <CellMark v-for="{ at, text, tone } in badges" :key="`badge ${look.cellName(at)}`" :at="at">
        <b class="badge" :class="tone">{{ text }}</b>
      </CellMark>
      <CellMark v-if="aim" class="aim" :at="aim"><GamePiece :player="state.turn" :look="look" /></CellMark>
    </template>
  </BoardGrid>
</template>

<style scoped>
.pieces {
  --rim: 18px;
  --min-cell: 18px;
  --max-cell: 84px;
  --ruler: #fffc;
  --hover: #fff4;
}

.on-rack {
  --frame: light-dark(#25578f, #244f80);
  --hole: light-dark(#f4edde, #0d1619);
}

.on-pegboard {
  --frame: light-dark(#1f6a63, #1d5651);
  --hole: #0b1f1f99;
}

.on-goban {
  --frame: light-dark(#e6be7c, #bf9757);
  --rim: 15px;
  --ruler: #402a0c;
  --hover: #0003;
}

.on-pencil {
  --frame: light-dark(#fffcf5, #1e2e33);
  --ruler: var(--muted);
  --hover: var(--well);
  --rim: 24px;
  --max-cell: 140px;
}

.overlay .column {
  height: 100%;
  border-radius: var(--cell);
  background: #ffffff24;
}

.last {
  background: radial-gradient(circle closest-side, var(--dot, #fff) 16%, transparent 21%);
  animation: pop 150ms var(--landing, 0ms) backwards;
}

.on-rack .last {
  --landing: 400ms;
}

.on-goban .last {
  --dot: var(--vermilion);
}

.hint {
  border: 2px dashed light-dark(#17282c, #fff);
  border-radius: 50%;
}

.hint svg {
  opacity: 0.55;
  animation: glimmer 700ms infinite alternate;
}

.forbidden {
  color: #a81e0a;
  font-size: calc(var(--cell) * 0.75);
}

.forbidden svg {
  stroke-width: 3.5;
}

/* Wider than a fingertip, so that it shows around one. */
.aim {
  border-radius: 50%;
  outline: 2px solid #1b3fd0;
  outline-offset: 12px;
  box-shadow: 0 0 0 12px #fff5;
}

.aim svg {
  opacity: 0.7;
}

.badge {
  display: grid;
  place-items: center;
  width: clamp(17px, var(--cell) * 0.6, 2.4rem);
  aspect-ratio: 1;
  border: 1px solid #17282c;
  border-radius: 50%;
  background: #a3d0ff;
  color: #17282c;
  font-size: clamp(0.7rem, var(--cell) * 0.32, 1.2rem);
  line-height: 1;
  animation: pop 150ms;
}

.badge.best {
  background: #7fe09a;
}

.badge.bad {
  background: #ffa48f;
}

@keyframes glimmer {
  to {
    opacity: 0.9;
  }
}
</style>
