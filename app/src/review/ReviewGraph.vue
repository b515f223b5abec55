<script setup lang="ts">
import { computed } from 'vue'
import type { Moment } from './review'
import { words } from './words'

const { moments } = defineProps<{ moments: readonly Moment[] }>()
const index = defineModel<number>({ required: true })

const xOf = (at: number) => (moments.length > 1 ? (100 * at) / (moments.length - 1) : 50)
const points = computed(() => moments.map(({ height, mark }, at) => ({ x: xOf(at), y: 100 * (1 - height), mark })))
const line = computed(() => points.value.map(({ x, y }) => `${x} ${y}`).join('L'))
</script>

<template>
  <div class="graph">
    <svg v-if="moments.length" aria-hidden="true">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path class="area" :d="`M0 100L${line}V100z`" />
        <path class="line" :d="`M${line}`" />
      </svg>
      <line class="cursor" :x1="`${xOf(index)}%`" :x2="`${xOf(index)}%`" y1="-15%" y2="115%" />
      <template v-for="({ x, y, mark }, at) in points" :key="at">
        <circle v-if="mark" :class="mark" :cx="`${x}%`" :cy="`${y}%`" :r="mark === 'mistake' ? 5 : 3.5" />
      </template>
    </svg>
    <input
      v-model.number="index"
      type="range"
      min="0"
      :max="Math.max(0, moments.length - 1)"
      :aria-label="words.step"
      :aria-valuetext="`${index + 1}`"
    />
  </div>
</template>

<style scoped>
.graph {
  position: relative;
  width: min(100%, 36rem);
  height: 100%;
  padding: 6px 10px;
  border: 1px solid var(--line);
  border-radius: 0.7rem;
  background: var(--card);
}

.graph:has(:focus-visible) {
  outline: 3px solid var(--focus);
}

svg {
  display: block;
  width: 100%;
  height: 100%;
  overflow: visible;
}

.area {
  fill: color-mix(in srgb, var(--accent) 22%, transparent);
}

.line {
  fill: none;
  stroke: var(--accent);
  stroke-width: 2;
  vector-effect: non-scaling-stroke;
}

.cursor {
  stroke: var(--ink);
  stroke-width: 2;
}

circle {
  fill: var(--saffron);
  stroke: var(--card);
}

.mistake {
  fill: var(--vermilion);
}

/* An unseen slider over the graph brings dragging and the keyboard. */
input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  margin: 0;
  opacity: 0;
  cursor: pointer;
}
</style>
