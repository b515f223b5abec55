<script setup lang="ts">
import { useClipboard } from '@vueuse/core'
import AppButton from './AppButton.vue'
import { ui } from './words'

defineProps<{ link: string; label: string }>()

// A page on a home network is not a secure one, and has only the legacy way to copy.
const { copy, copied } = useClipboard({ legacy: true })
const selectAll = (event: Event) => (event.target as HTMLInputElement).select()
</script>

<template>
  <div class="copy">
    <input class="field" :value="link" :aria-label="label" readonly @focus="selectAll" />
    <AppButton :icon="copied ? 'check' : 'link'" @click="copy(link)">{{ ui.copy }}</AppButton>
    <span class="visually-hidden" aria-live="polite">{{ copied ? ui.copied : '' }}</span>
  </div>
</template>

<style scoped>
.copy {
  display: grid;
  grid-template-columns: 1fr auto;
  gap: 0.5rem;
}

input {
  color: var(--muted);
  text-overflow: ellipsis;
}
</style>
