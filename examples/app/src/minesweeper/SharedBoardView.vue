<script setup lang="ts">
import type { Minesweeper } from 'gridplay'
import DeadEnd from '../ui/DeadEnd.vue'
import { openBoardLink } from './board-link'
import MinesweeperView from './MinesweeperView.vue'

const { query } = defineProps<{ query: URLSearchParams }>()

let shared: Minesweeper | undefined
let problem = ''
try {
  shared = openBoardLink(query)
} catch (error) {
  problem = (error as Error).message
}
</script>

<template>
  <MinesweeperView v-if="shared" :shared="shared" />
  <DeadEnd v-else title="This link does not lead to a board" :reason="problem" />
</template>
