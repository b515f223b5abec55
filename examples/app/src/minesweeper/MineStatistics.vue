<script setup lang="ts">
import type { MinesweeperStats } from 'gridplay'
import { computed } from 'vue'

const { stats, elapsed } = defineProps<{
  stats: MinesweeperStats
  hasWon: boolean
  elapsed: number
}>()

const figures = computed(() => {
  const seconds = elapsed / 1000
  return [
    { name: 'Time', value: `${seconds.toFixed(1)} s` },
    { name: '3BV', value: `${stats.bbbvSolved}/${stats.bbbv}` },
    { name: '3BV/s', value: seconds >= 0.1 ? (stats.bbbvSolved / seconds).toFixed(2) : '–' },
    { name: 'Clicks', value: stats.clicks },
    { name: 'Efficiency', value: `${Math.round((100 * stats.bbbvSolved) / Math.max(1, stats.clicks))}%` },
    { name: 'Openings', value: stats.openings },
  ]
})
</script>

<template>
  <section class="card" :class="{ won: hasWon }" aria-label="Statistics">
    <h2>{{ hasWon ? 'Field cleared' : 'Game over' }}</h2>
    <dl>
      <div v-for="{ name, value } in figures" :key="name">
        <dt class="note">{{ name }}</dt>
        <dd>{{ value }}</dd>
      </div>
    </dl>
    <p class="note">3BV is the fewest clicks that clear the board without chords.</p>
  </section>
</template>

<style scoped>
section {
  --tone: var(--vermilion);
  border-color: var(--tone);
  background: color-mix(in srgb, var(--tone) 10%, var(--card));
  animation: pop 250ms;
}

.won {
  --tone: var(--saffron);
}

dl {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: 0.5rem;
}

dd {
  font-size: 1.2rem;
  font-weight: 700;
}
</style>
