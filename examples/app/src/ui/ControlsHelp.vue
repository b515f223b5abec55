<script setup lang="ts">
defineProps<{ controls: Record<string, string> }>()

const EVERY_GAME = { Move: 'Arrow keys, Home, End, Page Up and Page Down', Undo: 'U or Ctrl+Z', Redo: 'R', Hint: 'H' }
</script>

<template>
  <details class="note">
    <summary>Controls</summary>
    <dl>
      <template v-for="(how, action) in { ...controls, ...EVERY_GAME }" :key="action">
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
  cursor: pointer;
}

dl {
  display: grid;
  grid-template-columns: max-content 1fr;
  gap: 0.25rem 0.75rem;
  margin-top: 0.4rem;
}
</style>
