<script setup>
import { InARow } from 'gridplay'

const moves = import.meta.server ? 'h8 i9' : 'a1'
const { data: game } = await useAsyncData('puzzle', async () => InARow.fromMoves('gomoku', moves))
</script>

<template>
  <output>{{ game.notation() }}</output>
  <button @click="game.play(0, 0)">Move</button>
</template>
