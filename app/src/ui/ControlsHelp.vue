<script setup lang="ts">
import { ui } from './words'

defineProps<{ controls: Record<string, string> }>()
</script>

<template>
  <details class="note">
    <summary>{{ ui.controls }}</summary>
    <dl>
      <template v-for="(how, action) in { ...controls, ...ui.everyGamesControls }" :key="action">
        <dt>{{ action }}</dt>
        <dd>{{ how }}</dd>
      </template>
    </dl>
  </details>
</template>

<style scoped>
details {
  order: 2;
  padding: 0 0.25rem;
}

summary,
dt {
  font-weight: 600;
}

summary {
  padding: 0.25rem 0;
  cursor: pointer;
}

dl {
  display: grid;
  grid-template-columns: max-content 1fr;
  gap: 0.25rem 0.75rem;
  margin-top: 0.4rem;
}
</style>
