<script setup>
const store = { documented: useDocumented, serialized: useSerialized, plain: usePlain }[useRoute().params.store]()
const nameWhenMounted = ref('')
onMounted(() => (nameWhenMounted.value = store.name))
</script>

<template>
  <output>{{ nameWhenMounted }} {{ store.game.state.status }}</output>
  <button @click="store.game.autoplay">Win</button>
  <button @click="store.name = 'Ann'">Sign</button>
  <p v-for="(cells, row) in store.game.state.cells" :key="row">
    <i v-for="(cell, col) in cells" :key="col" :class="cell.kind" />
  </p>
</template>
