<script setup lang="ts">
import { Minesweeper, type Hint, type MinesweeperState, type Move, type Mark } from 'gridplay'
import { computed } from 'vue'
import BoardGrid from '../board/BoardGrid.vue'
import CellMark from '../board/CellMark.vue'
import type { Lesson } from './lesson'
import { isFlagging, nextMark } from './marking'
import MineGlyph from './MineGlyph.vue'
import MineRow from './MineRow.vue'
import { words } from './words'

const { state } = defineProps<{
  state: MinesweeperState
  hint?: Hint | null
  /** What the hint's sentence points at. */
  lesson?: Lesson | null
  /** A tile to keep in view, in place of the first click. */
  landmark?: Move | null
  /** A second tile to keep in view. */
  companion?: Move | null
  /** Whether the solver plays on by itself. */
  isWatched?: boolean
  odds?: readonly (readonly number[])[] | null
}>()
const emit = defineEmits<{
  reveal: [cell: Move]
  chord: [cell: Move]
  mark: [cell: Move, mark: Mark]
  remark: [words: () => string]
}>()

/** A room has no game on this side, so an empty field of the same size is asked for the neighbours. */
function touchesHidden({ row, col }: Move): boolean {
  const field = new Minesweeper({ rows: state.rows, cols: state.cols, mines: 0 })
  return field.neighbours(row, col).some((near) => state.cells[near.row]?.[near.col]?.kind === 'hidden')
}

function press(at: Move, wantsMark: boolean) {
  const cell = state.cells[at.row]?.[at.col]
  if (!cell || state.status === 'won' || state.status === 'lost') return
  if (cell.kind !== 'open') return wantsMark ? emit('mark', at, nextMark(cell)) : emit('reveal', at)
  if (cell.adjacent === 0) return
  if (touchesHidden(at)) emit('chord', at)
  else emit('remark', () => words.value.numberDone)
}

// The first click is marked when the same mines are played again.
// It stays the same object while it is the same tile, or each render would scroll to it.
const safeTile = computed<Move | null>((before) => {
  const start = state.startCell
  if (!start || state.status !== 'ready') return null
  return before?.row === start.row && before.col === start.col ? before : start
})

const cellAt = (index: number) => ({ row: Math.floor(index / state.cols), col: index % state.cols })
const isHidden = ({ row, col }: Move) => state.cells[row]?.[col]?.kind === 'hidden'
</script>

<template>
  <BoardGrid
    class="minefield"
    :class="state.status"
    :rows="state.rows"
    :cols="state.cols"
    :label="words.field"
    :spotlight="hint ?? safeTile"
    :is-watched="isWatched"
    :landmark="landmark ?? state.startCell"
    :companion="companion"
    @primary="press($event, isFlagging)"
    @secondary="press($event, !isFlagging)"
  >
    <template #default="{ cursorIn }">
      <MineRow
        v-for="(cells, row) in state.cells"
        :key="row"
        :row="row"
        :cells="cells"
        :cursor="cursorIn(row)"
        :odds="odds?.[row]"
      />
    </template>
    <template #overlay>
      <template v-if="hint">
        <CellMark
          v-for="index in hint.because"
          :key="index"
          class="reason"
          :class="{ circled: index === lesson?.circled }"
          :at="cellAt(index)"
        />
        <CellMark
          v-for="index in hint.mines"
          :key="index"
          class="proven-mine"
          :class="{ uncounted: lesson?.counted?.includes(index) === false }"
          :at="cellAt(index)"
        >
          <MineGlyph v-if="isHidden(cellAt(index))" kind="mine" />
        </CellMark>
        <CellMark class="target" :class="{ danger: hint.action === 'flag' }" :at="hint" />
      </template>
      <CellMark v-else-if="safeTile" class="target" :at="safeTile" />
      <slot />
    </template>
  </BoardGrid>
</template>

<style scoped>
.minefield {
  --frame: light-dark(#fffcf5, #0b1315);
  --rim: 8px;
  --min-cell: 22px;
  --max-cell: 58px;
}

@media (pointer: coarse) {
  .minefield {
    --min-cell: 27px;
  }
}

.won {
  --frame: var(--saffron);
}

.lost {
  animation: shake 350ms;
}

.reason,
.proven-mine,
.target {
  border-radius: 22%;
}

.reason {
  border: 2px dashed light-dark(#a86a00, var(--saffron));
  background: #f2b13438;
}

.circled {
  border: 3px solid var(--ink);
  border-radius: 50%;
  background: none;
}

.proven-mine {
  border: 2px solid #b5341f;
  background: #f0563ab3;
  color: #17282c;
  font-size: calc(var(--cell) * 0.45);
}

.proven-mine:empty {
  background: #f0563a40;
}

.proven-mine.uncounted {
  border-color: #566466;
  background: #c9d1d099;
}

.target {
  --ring: var(--saffron);
  border: 3px solid var(--ring);
  background: #fff5;
  box-shadow: 0 0 0 2px #17282c;
  animation: beckon 1.2s infinite;
}

.danger {
  --ring: var(--vermilion);
}

@keyframes beckon {
  50% {
    box-shadow:
      0 0 0 2px #17282c,
      0 0 12px 5px var(--ring);
  }
}

@keyframes shake {
  20%,
  60% {
    translate: -4px;
  }

  40%,
  80% {
    translate: 4px;
  }
}
</style>
