<script setup lang="ts">
import type { Cell } from 'gridplay'

defineProps<{ kind: Cell['kind'] }>()
</script>

<template>
  <svg viewBox="0 0 24 24" aria-hidden="true">
    <template v-if="kind === 'mine' || kind === 'exploded'">
      <path d="M12 2.5v19M2.5 12h19M5.5 5.5l13 13M5.5 18.5l13-13" />
      <circle cx="12" cy="12" r="5.5" fill="currentColor" />
      <circle cx="9.8" cy="9.8" r="1.6" fill="#fff" stroke="none" />
    </template>
    <template v-else>
      <path d="M8 3.5l12 5-12 5z" fill="var(--vermilion)" stroke="var(--vermilion)" />
      <path d="M7 3v17M4 20.5h8" />
      <path v-if="kind === 'wrong-flag'" d="M3 3l18 18M21 3L3 21" />
    </template>
  </svg>
</template>

<style scoped>
svg {
  width: 1.25em;
  height: 1.25em;
  fill: none;
  stroke: currentColor;
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 2.2;
  pointer-events: none;
  animation: pop 160ms;
}
</style>
