<script setup lang="ts">
import { Minesweeper, type Recording } from 'gridplay'
import { MinesweeperBoard } from 'gridplay/boards'
import { onUnmounted, ref } from 'vue'
import { seconds } from './seconds'

const STEP_MS = 50

const { recording } = defineProps<{ recording: Recording }>()
const replay = ref(Minesweeper.replay(recording))
const isPlaying = ref(true)
const ms = ref(0)

function show(time: number) {
  ms.value = Math.min(time, replay.value.duration)
  replay.value.seekTime(ms.value)
  if (ms.value === replay.value.duration) isPlaying.value = false
}

function toggle() {
  if (ms.value === replay.value.duration) show(0)
  isPlaying.value = !isPlaying.value
}

const timer = setInterval(() => isPlaying.value && show(ms.value + STEP_MS), STEP_MS)
onUnmounted(() => clearInterval(timer))
</script>

<template>
  <div class="bar">
    <button @click="toggle">{{ isPlaying ? 'Stop' : 'Play' }}</button>
    <input
      class="wide"
      type="range"
      aria-label="Time"
      :max="replay.duration"
      :value="ms"
      @input="show(($event.target as HTMLInputElement).valueAsNumber)"
    />
    <time>{{ seconds(ms) }}</time>
  </div>
  <MinesweeperBoard :game="replay" quiet />
</template>
