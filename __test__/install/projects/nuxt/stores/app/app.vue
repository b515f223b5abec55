<script setup>
const isMounted = ref(false)
onMounted(() => (isMounted.value = true))
</script>

<template>
  <NuxtPage />
  <NuxtLink to="/prerendered" no-prefetch>Puzzle</NuxtLink>
  <footer v-if="isMounted">Hydrated</footer>
</template>
