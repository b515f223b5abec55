<script setup>
import { InARow } from 'gridplay/rules'

const game = useState('light', () => new InARow('connect-four'))
if (import.meta.server) game.value.drop(3)
</script>

<template>
  <output>{{ game.notation() }} {{ game instanceof InARow }}</output>
  <button @click="game.drop(0)">Move</button>
</template>
