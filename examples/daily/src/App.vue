<script setup lang="ts">
import type { Recording } from 'gridplay'
import { computed, ref, shallowRef } from 'vue'
import { fetchRecording } from './backend'
import PlayArea from './PlayArea.vue'
import ReplayArea from './ReplayArea.vue'
import { seconds } from './seconds'
import { useDaily } from './store'

const MESSAGES = {
  ready: 'Start at the marked tile. You never need to guess.',
  playing: 'Flag the mines by a number, then press it.',
  won: 'Cleared!',
  lost: 'That was a mine. Only a first try counts, so the rest is practice.',
}
const IN_PRACTICE = { won: 'Cleared! Practice does not count.', lost: 'That was a mine.' }

const daily = useDaily()
const problem = ref('')
const watched = shallowRef<{ id: string; name: string; recording: Recording } | null>(null)

const status = computed(() => daily.game?.state.status ?? 'ready')
const isOver = computed(() => status.value === 'won' || status.value === 'lost')

const message = computed(() => {
  if (daily.attempt === 'sent')
    return `Your time is checked${daily.isListed ? '.' : ', but is not among the ten best.'}`
  if (daily.attempt === 'practice')
    return IN_PRACTICE[status.value as 'won' | 'lost'] ?? 'Practice: this time will not count.'
  if (daily.hasLapsed && status.value === 'ready') return 'Your last game is too old to count. This is a new board.'
  return MESSAGES[status.value]
})

function ask(backend: () => Promise<void>) {
  problem.value = ''
  backend().catch((error: Error) => (problem.value = error.message))
}

async function watchReplay(date: string, id: string, name: string) {
  daily.game?.pause()
  watched.value = { id, name, recording: await fetchRecording(date, id) }
  scrollTo(0, 0)
}

ask(daily.refresh)
</script>

<template>
  <h1>
    Daily Minesweeper <small>{{ daily.day?.date }}</small>
  </h1>
  <p v-if="problem" role="alert">{{ problem }}</p>
  <div v-if="daily.waiting && !watched" class="bar">
    <span class="wide">This board is yesterday's.</span>
    <button @click="daily.show(daily.waiting)">Play today's</button>
  </div>

  <template v-if="watched">
    <div class="bar">
      <span class="wide"
        >Replay: <bdi>{{ watched.name }}</bdi></span
      >
      <button @click="watched = null">Back</button>
    </div>
    <ReplayArea :key="watched.id" :recording="watched.recording" />
  </template>
  <template v-else-if="daily.game">
    <form v-if="status === 'won' && daily.attempt === 'first'" class="bar" @submit.prevent="ask(daily.send)">
      <span role="status">{{ message }}</span>
      <input v-model="daily.name" class="wide" aria-label="Name" placeholder="Your name" maxlength="24" required />
      <button>Send</button>
    </form>
    <div v-else class="bar">
      <span role="status" class="wide">{{ message }}</span>
    </div>
    <PlayArea :game="daily.game">
      <!-- Not where Send was, for the second half of a double tap to land on. -->
      <button v-if="isOver && (status === 'lost' || daily.attempt !== 'first')" @click="daily.begin('practice')">
        Practise
      </button>
    </PlayArea>
  </template>

  <template v-if="daily.day">
    <h2>Best times</h2>
    <p v-if="daily.day.results.length === 0">Nobody has cleared this board yet.</p>
    <ol>
      <li v-for="({ id, name, timeMs, clicks }, index) in daily.day.results" :key="id" class="bar">
        <span class="wide"
          >{{ index + 1 }}. <bdi>{{ name }}</bdi></span
        >
        <span>{{ seconds(timeMs) }}, {{ clicks }} clicks</span>
        <!-- A replay gives the board away. -->
        <button v-if="isOver || daily.attempt !== 'first'" @click="ask(() => watchReplay(daily.day!.date, id, name))">
          Replay
        </button>
      </li>
    </ol>
  </template>
</template>

<style>
:root {
  color-scheme: light;
}
body {
  max-width: 24rem;
  margin: 0 auto;
  padding: 0 0.75rem 2rem;
  background: #eef1f6;
  color: #1c2430;
  font-family: system-ui, sans-serif;
}
h1,
h2 {
  margin: 0.75rem 0 0.25rem;
  font-size: 1.25rem;
}
small {
  white-space: nowrap;
  font-weight: 400;
}
ol {
  margin: 0;
  padding: 0;
}
button,
input {
  box-sizing: border-box;
  min-height: 2.5rem;
  font: inherit;
}
button {
  padding: 0 0.75rem;
  border: 0;
  border-radius: 6px;
  background: #d3dbe8;
  white-space: nowrap;
}
button[aria-pressed='true'] {
  background: #1a56c4;
  color: #fff;
}
[role='alert'] {
  color: #b3261e;
}
.bar {
  display: flex;
  align-items: center;
  gap: 0.5rem;
  min-height: 3rem;
  font-variant-numeric: tabular-nums;
}
.wide {
  flex: 1;
  min-width: 0;
  overflow-wrap: anywhere;
}
li .wide {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
