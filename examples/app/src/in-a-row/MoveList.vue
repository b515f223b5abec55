<script setup lang="ts">
import type { InARowSettings, InARowState, Move } from 'gridplay'
import { onMounted, useTemplateRef, watch } from 'vue'
import GamePiece from './GamePiece.vue'
import { columnName, moveName, skinFor } from './skin'
import VerdictBadge from './VerdictBadge.vue'
import type { Prospect } from './verdicts'

const { moves } = defineProps<{
  moves: readonly Move[]
  cells: InARowState['cells']
  rules: InARowSettings
  verdicts: readonly (Prospect | undefined)[]
}>()

const list = useTemplateRef('list')
const showLast = () => list.value?.scrollTo(0, list.value.scrollHeight)
watch(() => moves.length, showLast, { flush: 'post' })
onMounted(showLast)
</script>

<template>
  <ol ref="list" aria-label="Moves played" tabindex="0">
    <li v-for="(move, ply) in moves" :key="ply">
      <span class="note">{{ ply + 1 }}</span>
      <GamePiece :player="cells[move.row]?.[move.col] === 1 ? 1 : 2" :skin="skinFor(rules)" />
      <b>{{ rules.gravity ? columnName(move.col, rules) : moveName(move, rules) }}</b>
      <VerdictBadge v-if="verdicts[ply]" :verdict="verdicts[ply]" />
    </li>
  </ol>
</template>

<style scoped>
ol {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 0.25rem 0.75rem;
  max-height: 8.5rem;
  margin: 0;
  padding: 0.5rem;
  overflow-y: auto;
  border-radius: 0.6rem;
  background: light-dark(var(--well), #26373c);
  font-size: 0.8125rem;
  scrollbar-width: thin;
}

li {
  display: grid;
  grid-template-columns: 1.4rem 1.1rem 1fr auto;
  gap: 0.35rem;
  align-items: center;
  min-height: 1.4rem;
}

.note {
  text-align: right;
}
</style>
