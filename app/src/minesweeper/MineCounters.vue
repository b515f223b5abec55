<script setup lang="ts">
import AppIcon from '../ui/AppIcon.vue'
import { words } from './words'

defineProps<{ minesLeft: number }>()
</script>

<template>
  <p>
    <AppIcon name="mine" /><span class="visually-hidden">{{ words.minesLeft }}</span
    ><b>{{ minesLeft }}</b>
  </p>
  <p v-if="$slots.default"><slot /></p>
</template>

<style scoped>
p {
  position: relative;
  display: flex;
  gap: 0.6rem;
  align-items: center;
  justify-content: space-between;
  min-width: 7rem;
  height: 2.9rem;
  padding: 0 1rem 0 0.85rem;
  border: 1px solid var(--line);
  border-radius: 2rem;
  background: var(--card);
  color: var(--accent);
  font-size: 1.1rem;
}

p :deep(b) {
  color: var(--ink);
  font-size: 1.35rem;
}
</style>
