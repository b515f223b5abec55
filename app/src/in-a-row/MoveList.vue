<script setup lang="ts">
import type { Move, Player } from 'gridplay'
import type { Look } from 'gridplay/boards'
import { onMounted, useTemplateRef, watch } from 'vue'
import GamePiece from './GamePiece.vue'
import { words } from './words'

const { moves } = defineProps<{ moves: readonly Move[]; owners: readonly Player[]; look: Look }>()

const list = useTemplateRef('list')
const showLast = () => list.value?.scrollTo(0, list.value.scrollHeight)
watch(() => moves.length, showLast, { flush: 'post' })
onMounted(showLast)
</script>

<template>
  <ol ref="list" :aria-label="words.movesPlayed" tabindex="0">
    <li v-for="(move, ply) in moves" :key="ply">
      <span class="note">{{ ply + 1 }}</span>
      <GamePiece :player="owners[ply]!" :look="look" />
      <b>{{ look.moveName(move) }}</b>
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
  grid-template-columns: 1.4rem 1.1rem 1fr;
  gap: 0.35rem;
  align-items: center;
  min-height: 1.4rem;
}

.gp-piece {
  width: 100%;
}

.note {
  text-align: right;
}
</style>
