<script setup lang="ts">
import type { InARowSettings, InARowState, Move, Verdict } from 'gridplay'
import { computed, shallowRef } from 'vue'
import BoardGrid from '../board/BoardGrid.vue'
import CellMark from '../board/CellMark.vue'
import { cellOf } from '../board/cell-target'
import GamePiece from './GamePiece.vue'
import PieceRow from './PieceRow.vue'
import { columnName, skinFor } from './skin'
import VerdictBadge from './VerdictBadge.vue'
import { describeVerdict } from './verdicts'
import WinningLines from './WinningLines.vue'

const { rules, verdicts = [] } = defineProps<{
  state: InARowState
  rules: InARowSettings
  hint?: Move | null
  /** What each possible move would lead to. */
  verdicts?: readonly Verdict[]
}>()
defineEmits<{ play: [cell: Move] }>()

const skin = computed(() => skinFor(rules))
const hoveredColumn = shallowRef<number>()
const proven = computed(() => verdicts.filter(({ outcome }) => outcome !== 'unknown'))

const spokenVerdicts = computed(() => {
  const rows: string[][] = []
  for (const verdict of proven.value) (rows[verdict.move.row] ??= [])[verdict.move.col] = describeVerdict(verdict)
  return rows
})

function hover(event: PointerEvent) {
  hoveredColumn.value = rules.gravity && event.pointerType === 'mouse' ? cellOf(event)?.col : undefined
}
</script>

<template>
  <BoardGrid
    class="pieces"
    :class="`on-${skin}`"
    :rows="state.rows"
    :cols="state.cols"
    label="Board. Arrow keys move, Enter plays."
    :spotlight="hint"
    :landmark="state.lastMove"
    @primary="$emit('play', $event)"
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
        :rules="rules"
        :verdicts="spokenVerdicts[row]"
      />
    </template>
    <template #overlay>
      <div class="ruler files">
        <span v-for="n in state.cols" :key="n">{{ columnName(n - 1, rules) }}</span>
      </div>
      <div v-if="!rules.gravity" class="ruler ranks">
        <span v-for="n in state.rows" :key="n">{{ n }}</span>
      </div>
      <CellMark
        v-if="hoveredColumn !== undefined && state.status === 'playing'"
        class="column"
        :at="{ row: 0, col: hoveredColumn }"
      />
      <WinningLines
        v-if="state.lastMove && state.endReason === 'line'"
        :state="state"
        :through="state.lastMove"
        :skin="skin"
      />
      <CellMark
        v-else-if="state.lastMove && skin !== 'pencil'"
        :key="state.moveCount"
        class="last"
        :at="state.lastMove"
      />
      <CellMark v-if="hint" class="hint" :at="hint"><GamePiece :player="state.turn" :skin="skin" /></CellMark>
      <CellMark v-for="verdict in proven" :key="`${verdict.move.row} ${verdict.move.col}`" :at="verdict.move">
        <VerdictBadge class="verdict" :verdict="verdict" />
      </CellMark>
    </template>
  </BoardGrid>
</template>

<style scoped>
.pieces {
  --rim: 18px;
  --min-cell: 21px;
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

.ruler {
  position: absolute;
  display: flex;
  color: var(--ruler);
  font-size: 0.65rem;
  line-height: var(--rim);
  text-align: center;
}

.ruler span {
  flex: 1;
  align-content: center;
}

.files {
  inset: 100% 0 auto;
}

.ranks {
  inset: 0 100% 0 calc(-1 * var(--rim));
  flex-direction: column-reverse;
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

.verdict {
  position: absolute;
  font-size: clamp(0.5rem, var(--cell) * 0.24, 1rem);
  animation: pop 150ms;
}

@keyframes glimmer {
  to {
    opacity: 0.9;
  }
}
</style>
