<script setup vapor>
import { useInARow } from 'gridplay/vue'

const { game, state, paused } = useInARow('tic-tac-toe', { persist: 'board' })
globalThis.isPaused = () => paused.value
</script>

<template>
  <button v-for="(cell, col) in state.cells[0]" :key="col" :class="`player-${cell}`" @click="game.play(0, col)">
    {{ cell }}
  </button>
  <output v-if="state.canUndo">{{ game.notation() }}</output>
</template>
