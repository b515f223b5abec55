<script setup lang="ts">
import type { InARowState, Move } from 'gridplay'
import { computed } from 'vue'
import type { Skin } from './skin'

const DIRECTIONS = [
  { row: 0, col: 1 },
  { row: 1, col: 0 },
  { row: 1, col: 1 },
  { row: 1, col: -1 },
]

const { state, through } = defineProps<{ state: InARowState; through: Move; skin: Skin }>()

/** One move can finish several lines. They all cross at that move, so each direction holds at most one. */
const path = computed(() =>
  DIRECTIONS.map((step) => {
    const line = state.winningCells
      .filter(({ row, col }) => (row - through.row) * step.col === (col - through.col) * step.row)
      .sort((a, b) => a.row - b.row || a.col - b.col)
    return line.length > 1 ? `M${line.map(({ row, col }) => `${col + 0.5} ${row + 0.5}`).join('L')}` : ''
  }).join(''),
)
</script>

<template>
  <svg class="winning-lines" :viewBox="`0 0 ${state.cols} ${state.rows}`">
    <path v-if="skin === 'pencil'" :d="path" pathLength="1" stroke="#f2b13459" stroke-width="0.75" />
    <template v-else>
      <path :d="path" pathLength="1" stroke="#17282c" stroke-width="0.17" />
      <path :d="path" pathLength="1" stroke="#fffcf5" stroke-width="0.1" />
    </template>
  </svg>
</template>

<style scoped>
svg {
  position: absolute;
  inset: 0;
  fill: none;
  stroke-linecap: round;
}

path {
  stroke-dasharray: 1.01;
  animation: strike 400ms 300ms backwards;
}

@keyframes strike {
  from {
    opacity: 0;
    stroke-dashoffset: 1;
  }
}
</style>
