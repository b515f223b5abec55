<script setup lang="ts">
import { percent } from '../ui/figures'
import type { Look } from './look'
import { words } from './words'

/** `balance` is player 1's expected score. */
defineProps<{ balance: number; look: Look }>()
</script>

<template>
  <div
    class="prospects"
    :class="[look.skin, { swapped: look.colourOf(1) === 2 }]"
    role="img"
    :aria-label="words.prospects(look.sideName(1), percent(balance))"
    :title="words.prospects(look.sideName(1), percent(balance))"
  >
    <b>{{ percent(balance) }}%</b>
    <div class="bar"><div :style="{ width: `${100 * balance}%` }" /></div>
    <b>{{ 100 - percent(balance) }}%</b>
  </div>
</template>

<style scoped>
.prospects {
  --first: var(--vermilion);
  --second: var(--saffron);
  position: absolute;
  inset: calc(100% + 2px) 0.25rem auto;
  display: grid;
  grid-template-columns: 2.2rem 1fr 2.2rem;
  align-items: center;
  font-size: 0.72rem;
  line-height: 9px;
  text-align: center;
}

.bar {
  height: 7px;
  overflow: hidden;
  border: 1px solid var(--muted);
  border-radius: 4px;
  background: var(--second);
}

.pencil {
  --second: var(--accent);
}

.goban {
  --first: #1b2326;
  --second: #f3efe5;
}

.goban.swapped {
  --first: #f3efe5;
  --second: #1b2326;
}

.bar div {
  height: 100%;
  background: var(--first);
  transition: width 300ms;
}
</style>
