<script setup lang="ts">
import AppIcon from './AppIcon.vue'
import { formatTime } from './figures'
import { ui } from './words'

defineProps<{ elapsed: number; isPaused: boolean; canPause: boolean }>()
defineEmits<{ pause: []; resume: [] }>()
</script>

<template>
  <button
    :aria-label="ui.pause"
    :title="ui.pause"
    :aria-pressed="isPaused"
    :aria-disabled="!canPause"
    @click="isPaused ? $emit('resume') : $emit('pause')"
  >
    <AppIcon :name="isPaused ? 'play' : canPause ? 'pause' : 'clock'" />
  </button>
  <b role="timer" :aria-label="ui.time">{{ formatTime(elapsed) }}</b>
</template>

<style scoped>
button {
  display: grid;
  padding: 0;
  border: 0;
  background: none;
  color: var(--accent);
  cursor: pointer;
}

/* The whole of the positioned box that holds the clock takes the tap. */
button::after {
  position: absolute;
  inset: 0;
  content: '';
}

button[aria-disabled='true'] {
  cursor: default;
}
</style>
