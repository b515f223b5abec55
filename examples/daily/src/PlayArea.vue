<script setup lang="ts">
import type { Cell, Minesweeper } from 'gridplay'
import { onUnmounted, ref } from 'vue'
import MineBoard from './MineBoard.vue'
import { seconds } from './seconds'

const { game } = defineProps<{ game: Minesweeper }>()
const isFlagging = ref(false)

function press(row: number, col: number, cell: Cell) {
  if (cell.kind === 'open') game.chord(row, col)
  else if (isFlagging.value && game.state.status === 'playing') game.toggleFlag(row, col)
  else game.reveal(row, col)
}

// The game keeps the time. This only shows it.
const elapsed = ref(game.elapsed())
const timer = setInterval(() => (elapsed.value = game.elapsed()), 100)

// A pause is a change, so the store saves the time with it when the page is left.
const pauseIfHidden = () => document.hidden && game.pause()
document.addEventListener('visibilitychange', pauseIfHidden)

onUnmounted(() => {
  clearInterval(timer)
  document.removeEventListener('visibilitychange', pauseIfHidden)
})
</script>

<template>
  <div class="bar">
    <span>{{ game.state.minesLeft }} mines</span>
    <time class="wide">{{ seconds(elapsed) }}</time>
    <template v-if="game.state.status === 'playing'">
      <button :aria-pressed="isFlagging" @click="isFlagging = !isFlagging">⚑ Flag</button>
      <button :disabled="game.state.paused" @click="game.pause()">Pause</button>
    </template>
  </div>
  <div class="table">
    <MineBoard
      :class="{ covered: game.state.paused }"
      :state="game.state"
      @press="press"
      @flag="(row, col) => game.toggleFlag(row, col)"
    />
    <button v-if="game.state.paused" class="cover" @click="game.resume()">Resume</button>
  </div>
</template>

<style scoped>
time {
  text-align: center;
}
.table {
  position: relative;
}
.covered {
  visibility: hidden;
}
.cover {
  position: absolute;
  inset: 0;
  font-size: 1.5rem;
}
</style>
