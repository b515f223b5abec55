<script setup lang="ts">
import { ui } from './ui/words'
</script>

<template>
  <footer class="note">
    <span>{{ ui.otherFrontEnds }}</span>
    <a v-for="(title, folder) in ui.examples" :key="folder" :href="`examples/${folder}/index.html`">{{ title }}</a>
  </footer>
</template>

<style scoped>
footer {
  display: flex;
  flex-wrap: wrap;
  gap: 0.5rem 1.1rem;
  justify-content: center;
  padding: 0.25rem;
}
</style>
