<script setup lang="ts">
import type { Move, Player } from 'gridplay'
import type { AnyRoom, RoomResult } from 'gridplay/client'
import { computed, shallowRef } from 'vue'
import { describePlay } from '../in-a-row/commentary'
import PieceBoard from '../in-a-row/PieceBoard.vue'
import ScoreBoard from '../in-a-row/ScoreBoard.vue'
import { skinFor } from '../in-a-row/skin'
import { describeProgress } from '../minesweeper/commentary'
import MineBoard, { type MineAction } from '../minesweeper/MineBoard.vue'
import MineCounters from '../minesweeper/MineCounters.vue'
import GameLayout from '../ui/GameLayout.vue'
import IconButton from '../ui/IconButton.vue'
import { useNotice } from '../ui/notice'
import RoomPeople from './RoomPeople.vue'
import { presenceOf, seatName, SEATS } from './seats'

const { room } = defineProps<{ room: AnyRoom }>()
defineEmits<{ leave: [] }>()

const isFlagging = shallowRef(false)
const { notice, report } = useNotice(() => room.revision)

const isOver = computed(() => room.state.status !== 'playing' && room.state.status !== 'ready')
const canUndo = computed(() => room.state.canUndo && !room.pending && !(room.game === 'minesweeper' && isOver.value))
const isAsker = computed(() => room.pending?.seat === room.seat)
const nameOf = (seat: number) => (seat === room.seat ? 'You' : seatName(room, seat))

const rule = computed(() => {
  if (room.game === 'in-a-row') return `Line up ${room.options.winLength} before your friend does.`
  return `Clear the field together. So far: ${room.score.wins} won, ${room.score.losses} lost.`
})

const status = computed(() => {
  if (!room.connected) return 'The connection is lost. Reconnecting…'
  if (notice.value) return notice.value
  if (room.pending) {
    const wish = room.pending.kind === 'undo' ? 'to take back a move' : 'for a rematch'
    return isAsker.value ? `You asked ${wish}. Waiting for an answer…` : `${nameOf(room.pending.seat)} asks ${wish}.`
  }
  const news =
    room.game === 'in-a-row'
      ? describePlay(room.state, room.options, room.seat as Player | null)
      : describeProgress(room.state)
  const absent = SEATS.find((seat) => presenceOf(room, seat) !== 'here')
  if (!absent) return news
  return presenceOf(room, absent) === 'away'
    ? `${news} ${nameOf(absent)} is away.`
    : `${news} Send your friend the link.`
})

function send(request: Promise<RoomResult>) {
  request.then(report, (error: Error) => (notice.value = error.message))
}

const sweep = (action: MineAction, { row, col }: Move) => send(room[action](row, col))
const play = ({ row, col }: Move) =>
  send(room.game === 'in-a-row' && room.options.gravity ? room.drop(col) : room.play(row, col))
</script>

<template>
  <GameLayout title="Online" :rule="rule" :status="status">
    <template #scores>
      <ScoreBoard
        v-if="room.game === 'in-a-row'"
        :state="room.state"
        :skin="skinFor(room.options)"
        :names="{ 1: nameOf(1), 2: nameOf(2) }"
      />
      <MineCounters v-else :mines-left="room.state.minesLeft" />
    </template>

    <PieceBoard v-if="room.game === 'in-a-row'" :state="room.state" :rules="room.options" @play="play" />
    <MineBoard v-else :state="room.state" :is-flagging="isFlagging" @move="sweep" />

    <template v-if="room.seat !== null && room.pending?.kind === 'undo'" #tools>
      <IconButton v-if="!isAsker" icon="undo" class="primary" @click="send(room.answerUndo(true))">Allow</IconButton>
      <IconButton icon="close" @click="send(room.answerUndo(false))">{{ isAsker ? 'Withdraw' : 'Refuse' }}</IconButton>
    </template>
    <template v-else-if="room.seat !== null" #tools>
      <IconButton
        v-if="room.game === 'minesweeper'"
        icon="flag"
        :aria-pressed="isFlagging"
        @click="isFlagging = !isFlagging"
      >
        Flag
      </IconButton>
      <IconButton v-else icon="flag" :disabled="isOver" @click="send(room.resign())">Resign</IconButton>
      <IconButton icon="undo" :disabled="!canUndo" @click="send(room.requestUndo())">Ask to undo</IconButton>
      <IconButton
        icon="restart"
        :class="{ primary: isOver || room.pending }"
        :disabled="isAsker || (room.game === 'in-a-row' && !isOver && !room.pending)"
        @click="send(room.rematch())"
      >
        Rematch
      </IconButton>
    </template>

    <template #panel><RoomPeople :room="room" @leave="$emit('leave')" /></template>
  </GameLayout>
</template>
