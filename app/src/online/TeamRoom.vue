<script setup lang="ts">
import { Minesweeper } from 'gridplay'
import { MinesweeperBoard } from 'gridplay/boards'
import type { Room } from 'gridplay/client'
import { computed, watch } from 'vue'
import { describeProgress } from '../minesweeper/commentary'
import { flagTool, isFlagging, usesQuestionMarks } from '../minesweeper/marking'
import MineCounters from '../minesweeper/MineCounters.vue'
import { MINESWEEPER } from '../pages'
import MinesweeperReview from '../review/MinesweeperReview.vue'
import { useQuestion } from '../ui/question'
import type { Tool } from '../ui/tools'
import { useFinishedGame } from './finished-game'
import { useRequests } from './requests'
import RoomTable from './RoomTable.vue'
import { words } from './words'

const { room } = defineProps<{ room: Room<'minesweeper'>; leave(): Promise<boolean> }>()

const requests = useRequests(room)
const { send, isAsker } = requests
const {
  reviewed,
  news: request,
  tool: review,
} = useFinishedGame(room, Minesweeper.load, requests, (seat) => words.value.player(seat))
const ask = useQuestion()

const isOver = computed(() => room.state.status === 'won' || room.state.status === 'lost')

// A fresh field needs opening first.
watch(
  () => room.state.status === 'ready',
  (isFresh) => isFresh && (isFlagging.value = false),
  { immediate: true },
)

// The room's score leaves out the field on show; players expect to see it counted at once.
const score = computed(() => {
  const { status } = room.state
  return words.value.teamScore(
    room.score.wins + Number(status === 'won'),
    room.score.losses + Number(status === 'lost'),
  )
})

const news = computed(() => {
  if (room.seat === null && room.state.status === 'won') return words.value.teamWon
  if (room.seat === null && room.state.status === 'ready') return words.value.notBegun
  return describeProgress(room.state)
})

// The server does not wait for the consent of a team-mate who is reconnecting, and who might undo a loss.
async function rematch() {
  const { status } = room.state
  const mayGoOn = status === 'playing' || (status === 'lost' && room.players.some(({ connected }) => !connected))
  if (!mayGoOn || (await ask(words.value.rematchQuestion))) void send(room.rematch)
}

const tools = computed<Tool[]>(() => {
  const { askToUndo } = words.value
  if (room.seat === null) return [{ ...review(), isOff: !isOver.value }]
  return [
    isOver.value ? review() : flagTool(),
    {
      icon: 'undo',
      label: askToUndo,
      isOff: !room.canRequestUndo || !!room.pending,
      run: () => send(room.requestUndo),
    },
    {
      icon: 'restart',
      label: words.value.rematch,
      isPrimary: isOver.value,
      isOff: isAsker.value || room.state.status === 'ready',
      isSingle: true,
      run: rematch,
    },
  ]
})
</script>

<template>
  <MinesweeperReview v-if="reviewed" :game="reviewed" :news="request" @close="reviewed = null" />
  <RoomTable
    v-else
    :room="room"
    :requests="requests"
    :game="MINESWEEPER"
    :rule="words.teamRule"
    :news="news"
    :is-over="isOver"
    :tools="tools"
    :seat-name="words.player"
    :leave="leave"
  >
    <template #scores>
      <MineCounters :mines-left="room.state.minesLeft">
        <span class="score">{{ score }}</span>
      </MineCounters>
    </template>
    <MinesweeperBoard :game="room" :flag-mode="isFlagging" :question-marks="usesQuestionMarks" quiet />
  </RoomTable>
</template>

<style scoped>
.score {
  margin: auto;
  color: var(--ink);
  font-size: 0.9375rem;
  font-weight: 600;
}
</style>
