<script setup lang="ts">
import type { MinesweeperStats } from 'gridplay'
import { computed } from 'vue'
import { ui } from '../ui/words'
import { words } from './words'

const { stats, elapsed, caveat } = defineProps<{
  stats: MinesweeperStats
  hasWon: boolean
  /** Why only the board's own figures mean anything, if that is so. */
  caveat: string
  elapsed: number
}>()

const figures = computed(() => {
  const openings = { name: words.value.openings, value: stats.openings }
  if (caveat) return [{ name: '3BV', value: stats.bbbv }, openings]
  const seconds = elapsed / 1000
  return [
    { name: ui.value.time, value: words.value.seconds(seconds.toFixed(1)) },
    { name: '3BV', value: `${stats.bbbvSolved}/${stats.bbbv}` },
    { name: words.value.bbbvRate, value: seconds >= 0.1 ? (stats.bbbvSolved / seconds).toFixed(2) : '–' },
    { name: words.value.clicks, value: stats.clicks },
    { name: words.value.efficiency, value: `${Math.round((100 * stats.bbbvSolved) / Math.max(1, stats.clicks))}%` },
    openings,
  ]
})
</script>

<template>
  <section class="card" :class="{ won: hasWon }" :aria-label="words.statistics">
    <h2>{{ hasWon ? words.cleared : words.gameOver }}</h2>
    <dl>
      <div v-for="{ name, value } in figures" :key="name">
        <dt class="note">{{ name }}</dt>
        <dd>{{ value }}</dd>
      </div>
    </dl>
    <p class="note">{{ caveat || words.bbbvNote }}</p>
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
