<script setup lang="ts">
import type { Move } from 'gridplay'
import { computed } from 'vue'
import type { Look } from './look'

const { lines } = defineProps<{ lines: readonly (readonly Move[])[]; look: Look }>()

const path = computed(() =>
  lines.map((line) => `M${line.map(({ row, col }) => `${col + 0.5} ${row + 0.5}`).join('L')}`).join(''),
)
</script>

<template>
  <svg class="winning-lines" :viewBox="`0 0 ${look.rules.cols} ${look.rules.rows}`">
    <path v-if="look.skin === 'pencil'" :d="path" pathLength="1" stroke="#f2b13459" stroke-width="0.75" />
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
