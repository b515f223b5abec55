<script setup lang="ts">
import type { Move } from 'gridplay'

defineProps<{ at: Move }>()
</script>

<template>
  <span class="mark" :style="{ '--row': at.row, '--col': at.col }"><slot /></span>
</template>

<style scoped>
.mark {
  position: absolute;
  top: calc(var(--row) * var(--cell));
  left: calc(var(--col) * var(--cell));
  display: grid;
  place-items: center;
  width: var(--cell);
  height: var(--cell);
}
</style>
