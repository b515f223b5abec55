<script setup lang="ts">
import { shallowRef, watch } from 'vue'
import IconButton from './IconButton.vue'

const { link } = defineProps<{ link: string; label: string }>()
const outcome = shallowRef('')
watch(
  () => link,
  () => (outcome.value = ''),
)

async function copy() {
  try {
    await navigator.clipboard.writeText(link)
    outcome.value = 'Copied.'
  } catch {
    outcome.value = 'This browser did not allow copying. Select the link and copy it.'
  }
}

const selectAll = (event: Event) => (event.target as HTMLInputElement).select()
</script>

<template>
  <div class="copy">
    <input class="field" :value="link" :aria-label="label" readonly @focus="selectAll" />
    <IconButton icon="link" @click="copy">Copy</IconButton>
    <p class="note" aria-live="polite">{{ outcome }}</p>
  </div>
</template>

<style scoped>
.copy {
  display: grid;
  grid-template-columns: 1fr auto;
  column-gap: 0.5rem;
}

input {
  color: var(--muted);
  text-overflow: ellipsis;
}

p:not(:empty) {
  grid-column: 1 / -1;
  margin-top: 0.4rem;
}
</style>
