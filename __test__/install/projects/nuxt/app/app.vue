<script setup>
import * as gridplay from 'gridplay'
import { InARowBoard } from 'gridplay/boards'
import 'gridplay/boards.css'
import { useInARow } from 'gridplay/vue'
import { play } from '../play.mjs'

const { game, state } = useInARow('tic-tac-toe')
const { data: onServer } = await useAsyncData(() => play(gridplay))
const inBrowser = ref()
onMounted(async () => (inBrowser.value = await play(gridplay)))
</script>

<template>
  <button @click="game.play(1, 1)">Player {{ state.turn }} to move</button>
  <InARowBoard :game="game" />
  <pre>{{ JSON.stringify(onServer) }}</pre>
  <output v-if="inBrowser">{{ JSON.stringify(inBrowser) }}</output>
</template>
