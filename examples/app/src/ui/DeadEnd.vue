<script setup lang="ts">
defineProps<{ title: string; reason: string }>()
</script>

<template>
  <main class="card">
    <h1>{{ title }}</h1>
    <p role="alert">{{ reason }}</p>
    <a class="button primary" href="#/">Back to the games</a>
  </main>
</template>

<style scoped>
main {
  place-self: center;
  max-width: 28rem;
  padding: 1.5rem;
  overflow-wrap: anywhere;
}
</style>
