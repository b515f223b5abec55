<script setup lang="ts">
import type { Minesweeper } from 'gridplay'
import { MinesweeperBoard } from 'gridplay/boards'
import { onUnmounted, ref } from 'vue'
import { seconds } from './seconds'

const { game } = defineProps<{ game: Minesweeper }>()
const isFlagging = ref(false)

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
    <slot />
  </div>
  <MinesweeperBoard :game="game" :flag-mode="isFlagging && game.state.status === 'playing'" quiet />
</template>

<style scoped>
time {
  text-align: center;
}
</style>
