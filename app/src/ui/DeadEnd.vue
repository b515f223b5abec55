<script setup lang="ts">
import { useTitle } from '@vueuse/core'
import { ui } from './words'

const { title } = defineProps<{
  title: string
  reason: string
  note?: string
  back?: { href: string; label: string }
}>()
useTitle(() => `${title} · gridplay`, { restoreOnUnmount: false })
</script>

<template>
  <main class="card">
    <h1>{{ title }}</h1>
    <p role="status">{{ reason }}</p>
    <p v-if="note" class="note">{{ note }}</p>
    <slot />
    <a class="button" :class="{ primary: !$slots.default }" :href="back?.href ?? '#/'">{{
      back?.label ?? ui.backToGames
    }}</a>
  </main>
</template>

<style scoped>
main {
  place-self: center;
  width: min(100%, 28rem);
  padding: 1.5rem;
  overflow-wrap: anywhere;
}

h1 {
  font-size: 1.5rem;
}

@media (height < 32rem) {
  main {
    margin-top: 2.75rem;
  }
}
</style>
