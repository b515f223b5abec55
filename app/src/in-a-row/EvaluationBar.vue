<script setup lang="ts">
import type { Look } from 'gridplay/boards'
import { percent } from '../ui/figures'
import { words } from './words'

/** `balance` is player 1's expected score. */
defineProps<{ balance: number; look: Look }>()
</script>

<template>
  <div
    class="prospects"
    :class="[look.skin, { swapped: look.sideOf(1) === 2 }]"
    role="img"
    :aria-label="words.prospects(look.sideName(1), percent(balance))"
    :title="words.prospects(look.sideName(1), percent(balance))"
  >
    <span class="note">{{ words.bestPlay }}</span>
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
  inset: calc(100% + 4px) 0.25rem auto;
  display: grid;
  grid-template-columns: auto 2.2rem 1fr 2.2rem;
  gap: 0.25rem;
  align-items: center;
  font-size: 0.72rem;
  line-height: 10px;
  text-align: center;
}

.note {
  font-size: inherit;
}

.bar {
  height: 9px;
  overflow: hidden;
  border: 1px solid var(--muted);
  border-radius: 5px;
  background: var(--second);
}

.marks {
  --second: #2a9d8f;
}

/* On a dark page, a black share would look like an empty bar. */
.stones {
  --black: light-dark(#101c1f, #66757a);
  --first: var(--black);
  --second: #fff;
}

.swapped {
  --first: #fff;
  --second: var(--black);
}

.bar div {
  height: 100%;
  background: var(--first);
  transition: width 300ms;
}
</style>
