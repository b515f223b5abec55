<script setup lang="ts">
import { describeVerdict, movesToEnd, type Prospect } from './verdicts'

defineProps<{ verdict: Prospect }>()

const LETTERS = { win: 'W', draw: 'D', loss: 'L', unknown: '?' }
</script>

<template>
  <span
    class="badge"
    :class="verdict.outcome"
    role="img"
    :aria-label="describeVerdict(verdict)"
    :title="describeVerdict(verdict)"
  >
    {{ LETTERS[verdict.outcome] }}{{ movesToEnd(verdict) }}
  </span>
</template>

<style scoped>
.badge {
  min-width: 1.7em;
  padding: 0.1em 0.35em;
  border-radius: 1em;
  background: #d5d9d6;
  color: #17282c;
  font-weight: 700;
  text-align: center;
}

.win {
  background: #8fe0a2;
}

.loss {
  background: #f7b6a7;
}

.unknown {
  background: none;
  color: var(--muted);
}
</style>
