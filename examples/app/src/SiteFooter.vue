<script setup lang="ts">
const EXAMPLES = {
  'class-minesweeper': 'Minesweeper as a class',
  'dom-minesweeper': 'Minesweeper on the plain DOM',
  'four-in-a-row': 'Four in a row with Element UI',
  'tic-tac-toe': 'Tic-tac-toe from a script tag',
}
</script>

<template>
  <footer class="note">
    <span>The same engine behind other front ends:</span>
    <a v-for="(title, folder) in EXAMPLES" :key="folder" :href="`examples/${folder}/index.html`">{{ title }}</a>
  </footer>
</template>

<style scoped>
footer {
  display: flex;
  flex-wrap: wrap;
  gap: 0.5rem 1.1rem;
  justify-content: center;
}
</style>
