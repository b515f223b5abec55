<script setup>
const row = useRow()
if (import.meta.server && !row.game.state.canUndo) row.game.drop(0)
</script>

<template>
  <output>{{ row.game.notation() }}</output>
  <button @click="row.game.drop(3)">Move</button>
  <button @click="row.game.undo">Undo</button>
</template>
