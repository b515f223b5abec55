<script setup lang="ts">
import { percent } from '../ui/figures'
import type { Look } from './look'
import { words } from './words'

/** `balance` is player 1's expected score. */
defineProps<{ balance: number; look: Look }>()
</script>

<template>
  <div
    class="bar"
    :class="[look.skin, { swapped: look.colourOf(1) === 2 }]"
    role="img"
    :aria-label="words.prospects(look.sideName(1), percent(balance))"
    :title="words.prospects(look.sideName(1), percent(balance))"
  >
    <div :style="{ width: `${100 * balance}%` }" />
  </div>
</template>

<style scoped>
.bar {
  --first: var(--vermilion);
  --second: var(--saffron);
  position: absolute;
  inset: calc(100% + 3px) 0.75rem auto;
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
