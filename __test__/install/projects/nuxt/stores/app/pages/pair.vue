<script setup>
import { InARow, persistGames } from 'gridplay'

const pair = defineStore('pair', {
  state() {
    const game = new InARow('connect-four')
    return { first: game, current: game }
  },
  persist: persistGames(InARow),
})()

function play() {
  pair.first.drop(0)
  pair.current = InARow.fromMoves('connect-four', '77')
}
</script>

<template>
  <output>{{ pair.first.notation() }} and {{ pair.current.notation() }}</output>
  <button @click="play">Move</button>
</template>
