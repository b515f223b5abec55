<script setup lang="ts">
import type { Cell, MinesweeperState } from 'gridplay'

const { state } = defineProps<{ state: MinesweeperState; disabled?: boolean }>()
defineEmits<{ press: [row: number, col: number, cell: Cell]; flag: [row: number, col: number] }>()

const SIGNS = { hidden: '', flagged: '⚑', mine: '●', exploded: '●', 'wrong-flag': '✕' }
const sign = ({ kind, adjacent }: Cell) => (kind === 'open' ? adjacent || '' : SIGNS[kind])

const isStart = (row: number, col: number) =>
  state.status === 'ready' && row === state.startCell?.row && col === state.startCell.col
</script>

<template>
  <div class="board" :style="{ gridTemplateColumns: `repeat(${state.cols}, 1fr)` }" @contextmenu.prevent>
    <template v-for="(cells, row) in state.cells" :key="row">
      <button
        v-for="(cell, col) in cells"
        :key="col"
        :class="['cell', cell.kind, `n${cell.adjacent}`, { start: isStart(row, col) }]"
        :aria-label="`Row ${row + 1}, column ${col + 1}: ${cell.kind === 'open' ? cell.adjacent : cell.kind}`"
        :disabled="disabled || (state.status === 'ready' && !isStart(row, col))"
        @click="$emit('press', row, col, cell)"
        @contextmenu="$emit('flag', row, col)"
      >
        {{ isStart(row, col) ? '★' : sign(cell) }}
      </button>
    </template>
  </div>
</template>

<style scoped>
.board {
  display: grid;
  gap: 2px;
  user-select: none;
  touch-action: manipulation;
}
.cell {
  aspect-ratio: 1;
  min-height: 0;
  padding: 0;
  border-radius: 4px;
  background: #b9c4d4;
  color: #1c2430;
  font-size: 1.2rem;
  font-weight: 700;
  line-height: 1;
}
.open {
  background: #fff;
}
.start {
  background: #1b7a43;
  color: #fff;
}
.exploded {
  background: #f28b82;
}
.n1 {
  color: #1a56c4;
}
.n2 {
  color: #1b7a43;
}
.n3,
.flagged,
.wrong-flag {
  color: #b3261e;
}
</style>
