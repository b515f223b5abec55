<script setup lang="ts">
import { computed, watch } from 'vue'
import GameLayout from '../ui/GameLayout.vue'
import type { Tool } from '../ui/tools'
import type { Moment } from './review'
import ReviewGraph from './ReviewGraph.vue'
import { words } from './words'

const { moments } = defineProps<{
  moments: readonly Moment[]
  rule: string
  excuse: string
  summary?: string
  news?: string
}>()
const emit = defineEmits<{ close: [] }>()
const index = defineModel<number>({ required: true })

const mistakes = computed(() =>
  moments.flatMap((moment, at) => (moment.mark && moment.mark !== 'luck' ? { at, ...moment } : [])),
)
const nextMistake = computed(() => mistakes.value.find(({ at }) => at > index.value) ?? mistakes.value[0])

watch(
  () => moments.length,
  (length) => {
    const decisive = moments.findIndex(({ isDecisive }) => isDecisive)
    index.value = decisive >= 0 ? decisive : (mistakes.value[0]?.at ?? length - 1)
  },
)

const tools = computed<Tool[]>(() => [
  { icon: 'back', label: words.value.previous, key: 'arrowleft', isOff: index.value <= 0, run: () => index.value-- },
  {
    icon: 'forward',
    label: words.value.next,
    key: 'arrowright',
    isOff: index.value >= moments.length - 1,
    run: () => index.value++,
  },
  {
    icon: 'warning',
    label: words.value.nextMistake,
    isOff: (nextMistake.value?.at ?? index.value) === index.value,
    run: () => (index.value = nextMistake.value?.at ?? index.value),
  },
  { icon: 'check', label: words.value.done, key: 'escape', isPrimary: true, isExit: true, run: () => emit('close') },
])
</script>

<template>
  <GameLayout
    :title="words.review"
    :rule="rule"
    :status="moments[index]?.comment ?? excuse"
    :tools="tools"
    @back="emit('close')"
  >
    <template #scores>
      <ReviewGraph v-model="index" :moments="moments" />
      <p v-if="news" class="request" role="alert">{{ news }}</p>
    </template>
    <slot />
    <template #panel>
      <section v-if="moments.length" class="card">
        <h2>{{ words.mistakes }}</h2>
        <p v-if="summary || !mistakes.length" class="note">{{ summary ?? words.noMistakes }}</p>
        <button
          v-for="{ at, comment, isDecisive } in mistakes"
          :key="at"
          :class="{ decisive: isDecisive }"
          :aria-current="at === index"
          @click="index = at"
        >
          {{ comment }}
        </button>
      </section>
    </template>
  </GameLayout>
</template>

<style scoped>
.request {
  flex: 0 0 8.5rem;
  color: var(--accent);
  font-size: 0.8125rem;
  font-weight: 700;
  line-height: 1.15;
  text-align: center;
}

button {
  padding: 0.5rem 0.7rem;
  border: 1px solid transparent;
  border-radius: 0.6rem;
  background: var(--well);
  font-size: 0.8125rem;
  text-align: start;
  cursor: pointer;
}

.decisive {
  font-weight: 700;
}

button[aria-current='true'] {
  border-color: var(--danger);
}
</style>
