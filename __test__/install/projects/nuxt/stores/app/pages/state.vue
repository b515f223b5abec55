<script setup>
import { Minesweeper } from 'gridplay'

const game = useState('mines', () => new Minesweeper({ preset: 'beginner', firstClick: 'any' }))
const seedOnServer = useState('seed', () => game.value.seed)
</script>

<template>
  <output>{{ game.state.minesLeft }} {{ game.seed === seedOnServer }} {{ game instanceof Minesweeper }}</output>
  <button @click="game.toggleFlag(0, 0)">Move</button>
  <button @click="game.undo">Undo</button>
</template>
