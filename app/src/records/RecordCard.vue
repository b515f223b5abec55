<script setup lang="ts">
import type { RecordInfo } from 'gridplay/records'
import { computed } from 'vue'
import { ui } from '../ui/words'
import { words } from './words'

const { info } = defineProps<{ info: RecordInfo; comment?: string | null }>()
defineSlots<{ default(): unknown }>()

const facts = computed(() => {
  const { event, round, place, date, result = '' } = info
  const outcome = /^(0|draw)$/i.test(result) ? '0' : result.slice(0, 2).toUpperCase()
  return ui.value.list(event, round && words.value.round(round), place, date, words.value.results[outcome])
})
</script>

<template>
  <section class="card" :aria-label="words.fromFile">
    <slot />
    <p class="comment" dir="auto" aria-live="polite">{{ comment }}</p>
    <h2 v-if="info.name" dir="auto">{{ info.name }}</h2>
    <p v-if="facts" class="note facts">{{ facts }}</p>
    <p v-if="info.comment" class="note" dir="auto">{{ info.comment }}</p>
  </section>
</template>

<style scoped>
h2,
p {
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}

.comment {
  padding: 0.6rem 0.75rem;
  border-radius: 0.6rem;
  background: light-dark(var(--well), #26373c);
}

/* It stays in the page, or a screen reader would miss the next comment. */
.comment:empty {
  position: absolute;
  padding: 0;
}

.facts::first-letter {
  text-transform: uppercase;
}
</style>
