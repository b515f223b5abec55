<script setup>
definePageMeta({ middleware: () => void useDuel() })
const duel = useDuel()
</script>

<template>
  <output>{{ duel.state.moveCount }} moves</output>
  <button @click="duel.game.play(0, 0)">Move</button>
</template>
