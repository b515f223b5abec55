<script setup lang="ts">
import { InARow, type Level, type Player } from 'gridplay'
import { InARowBoard } from 'gridplay/boards'
import type { Room } from 'gridplay/client'
import { computed } from 'vue'
import { describePlay } from '../in-a-row/commentary'
import { useLook } from '../in-a-row/look'
import OpeningChoices from '../in-a-row/OpeningChoices.vue'
import { passTools } from '../in-a-row/pass'
import ScoreBoard from '../in-a-row/ScoreBoard.vue'
import { words as boardWords } from '../in-a-row/words'
import InARowReview from '../review/InARowReview.vue'
import { formatTime } from '../ui/figures'
import { useQuestion } from '../ui/question'
import type { Tool } from '../ui/tools'
import { useFinishedGame } from './finished-game'
import { useRequests } from './requests'
import { pageOfRules, ruleOf } from './room-game'
import RoomTable from './RoomTable.vue'
import SeatComputer from './SeatComputer.vue'
import { words } from './words'

const LOW_MS = 10_000

const { room } = defineProps<{
  room: Room<'in-a-row'>
  leave(): Promise<boolean>
  remainingMs: readonly number[] | null
  claimableInMs: number | null
  turnLeftMs: number | null
}>()

const requests = useRequests(room)
const { send, tell, isAsker } = requests
const look = useLook(() => room)
const {
  reviewed,
  news: request,
  tool: review,
} = useFinishedGame(room, InARow.load, requests, (seat) => look.value.sideName(seat))
const page = pageOfRules(room.options)
const { allowsPass } = new InARow(room.options)
const ask = useQuestion()

const you = computed(() => room.seat as Player | null)
const isOver = computed(() => room.state.status !== 'playing')
const isYourTurn = computed(() => !isOver.value && room.state.turn === you.value)

function nameOf(player: Player): string {
  if (player === you.value) return boardWords.value.you
  const isComputer = room.players.some(({ seat, computer }) => seat === player && computer)
  return isComputer ? boardWords.value.computer : look.value.sideName(player)
}

/** A computer may decline at once, so that the offer is never seen to be pending. */
async function offerDraw() {
  if ((await send(room.offerDraw)) && !room.pending && !isOver.value) tell(() => words.value.refused.draw)
}

async function seatComputer(level: Level) {
  if (await send(() => room.addComputer({ level }), seatComputer)) scrollTo(0, 0)
}

const resign = async () => (await ask(words.value.resignQuestion)) && send(room.resign)

const tools = computed<Tool[]>(() => {
  const { askToUndo, rematch } = words.value
  if (you.value === null) return [{ ...review(), isOff: !isOver.value }]
  return [
    isOver.value ? review() : { icon: 'flag', label: words.value.resign, isOff: room.players.length < 2, run: resign },
    {
      icon: 'undo',
      label: askToUndo,
      isOff: !room.canRequestUndo || !!room.pending,
      run: () => send(room.requestUndo),
    },
    {
      icon: 'draw',
      label: words.value.offerDraw,
      isOff: isOver.value || !!room.pending || room.players.length < 2,
      isSingle: true,
      run: offerDraw,
    },
    ...passTools(allowsPass, isYourTurn.value, () => send(room.pass)),
    {
      icon: 'restart',
      label: rematch,
      isPrimary: isOver.value,
      isOff: !isOver.value || isAsker.value,
      run: () => send(room.rematch),
      isSingle: true,
    },
  ]
})
</script>

<template>
  <InARowReview v-if="reviewed" :game="reviewed" :news="request" @close="reviewed = null" />
  <RoomTable
    v-else
    :room="room"
    :requests="requests"
    :game="page"
    :rule="ruleOf(room.options)"
    :news="describePlay(room.state, look, you)"
    :is-over="isOver"
    :tools="tools"
    :seat-name="look.sideName"
    :leave="leave"
    :claimable-in-ms="isOver ? null : claimableInMs"
    :turn-left-ms="turnLeftMs"
  >
    <template #scores>
      <ScoreBoard :state="room.state" :score="InARow.totalScore(room.state)" :look="look" :name-of="nameOf">
        <template v-if="remainingMs" #side="{ player }">
          <span
            role="timer"
            :class="{ low: remainingMs[player - 1]! < LOW_MS }"
            :aria-label="words.timeLeft(look.sideName(player))"
          >
            {{ formatTime(Math.ceil(remainingMs[player - 1]! / 1000) * 1000) }}
          </span>
        </template>
      </ScoreBoard>
    </template>
    <InARowBoard :game="room" quiet />
    <template v-if="isYourTurn && room.state.openingPhase === 'choosing'" #choices>
      <OpeningChoices :state="room.state" @choose="send(room[$event])" />
    </template>

    <template #people>
      <section v-if="you && room.players.length < 2" class="card">
        <h2>{{ words.nobodyComing }}</h2>
        <SeatComputer @seat="seatComputer" />
      </section>
    </template>
  </RoomTable>
</template>

<style scoped>
[role='timer'] {
  display: block;
  font-size: 1rem;
  font-weight: 700;
}

.low {
  color: var(--danger);
}
</style>
