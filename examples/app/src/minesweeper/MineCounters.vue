<script setup lang="ts">
import AppIcon from '../ui/AppIcon.vue'
import { formatTime } from '../ui/wording'

defineProps<{ minesLeft: number; elapsed?: number }>()
</script>

<template>
  <div class="counters">
    <p>
      <AppIcon name="mine" /><span class="visually-hidden">Mines left: </span><b>{{ minesLeft }}</b>
    </p>
    <p v-if="elapsed !== undefined">
      <AppIcon name="clock" /><b role="timer" aria-label="Time">{{ formatTime(elapsed) }}</b>
    </p>
  </div>
</template>

<style scoped>
.counters {
  display: flex;
  gap: 0.5rem;
}

p {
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

b {
  color: var(--ink);
  font-size: 1.35rem;
}
</style>
