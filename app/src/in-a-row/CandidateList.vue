<script setup lang="ts">
import type { Candidate } from 'gridplay'
import { describeProspect } from './evaluation'
import type { Look } from './look'
import { words } from './words'

defineProps<{ candidates: readonly Candidate[]; look: Look }>()
</script>

<template>
  <ol :aria-label="words.bestMoves">
    <li v-for="(candidate, rank) in candidates" :key="rank">
      <span class="note">{{ rank + 1 }}</span>
      <b>{{ look.cellName(candidate.move) }}</b>
      <span>{{ describeProspect(candidate) }}</span>
      <span class="note line">{{ candidate.line.map(look.cellName).join(' ') }}</span>
    </li>
  </ol>
</template>

<style scoped>
/* Always room for three, so that nothing below moves while the search runs. */
ol {
  height: 4.2rem;
  margin: 0;
  padding: 0;
  font-size: 0.8125rem;
}

li {
  display: flex;
  gap: 0.5rem;
  line-height: 1.4rem;
  white-space: nowrap;
}

b {
  min-width: 1.6rem;
}

.line {
  overflow: hidden;
  text-overflow: ellipsis;
}
</style>
