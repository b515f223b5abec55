<script setup lang="ts" generic="Game">
import { shallowRef, watch } from 'vue'
import AppButton from './AppButton.vue'
import { ui } from './words'

const { draft, create, explain } = defineProps<{
  /** What the fields hold. Any change to it withdraws a complaint. */
  draft: object
  label: string
  isOff?: boolean
  /** Throws where the engine refuses the draft. */
  create(): Game
  explain(error: unknown): string
}>()
const emit = defineEmits<{ start: [game: Game] }>()

const problem = shallowRef<(() => string) | null>(null)
watch(
  () => JSON.stringify(draft),
  () => (problem.value = null),
)

function submit({ target }: Event) {
  // The browser's own complaints would be in its language, which may not be the page's.
  if (!(target as HTMLFormElement).checkValidity()) return void (problem.value = () => ui.value.wholeNumbers)
  try {
    emit('start', create())
  } catch (error) {
    problem.value = () => explain(error)
  }
}
</script>

<template>
  <form class="stack" novalidate @submit.prevent="submit">
    <slot />
    <AppButton type="submit" :is-off="isOff">{{ label }}</AppButton>
    <p v-if="problem" class="problem" role="alert">{{ problem() }}</p>
  </form>
</template>
