<script setup lang="ts">
import type { AnyRoom } from 'gridplay/client'
import { computed } from 'vue'
import type { Page } from '../pages'
import { linkTo } from '../route'
import AppButton from '../ui/AppButton.vue'
import CopyLink from '../ui/CopyLink.vue'
import GameLayout from '../ui/GameLayout.vue'
import { useQuestion } from '../ui/question'
import type { Tool } from '../ui/tools'
import { ui } from '../ui/words'
import type { Requests } from './requests'
import RoomPeople from './RoomPeople.vue'
import { presenceOf, SEATS, type Seat } from './seats'
import { words } from './words'

const LAST_OF_TURN_MS = 60_000

const props = defineProps<{
  room: AnyRoom
  requests: Requests
  game: Page
  rule: string
  /** The state of play, to which this adds what the people at the table are doing. */
  news: string
  isOver: boolean
  tools: readonly Tool[]
  seatName(seat: Seat): string
  /** Resolves to whether the server heard of it. */
  leave(): Promise<boolean>
  claimableInMs?: number | null
  turnLeftMs?: number | null
}>()
const { room } = props
const { notice, tell, send, answer, isAsker } = props.requests

const link = linkTo('room', { id: room.id })
const isSeated = computed(() => room.seat !== null)
const hasFreeSeat = computed(() => room.players.length < SEATS.length)
const isOpponentHere = computed(() => room.players.some(({ seat, connected }) => seat !== room.seat && connected))
const callsOff = computed(() => room.claimCallsOff)
/** Among strangers every turn has a limit, which is worth showing only near its end. */
const countdownMs = computed(() => {
  const ms = props.claimableInMs
  return ms && (callsOff.value || !isOpponentHere.value || ms <= LAST_OF_TURN_MS) ? ms : null
})

const canClaim = computed(() => props.claimableInMs === 0 && isSeated.value)
/** A request from someone who has gone must not stand in the way. */
const offersClaim = computed(() => canClaim.value && (!room.pending || isAsker.value || !isOpponentHere.value))
const absence = computed(() => {
  const say = words.value
  if (canClaim.value) return !isOpponentHere.value ? say.opponentGone : callsOff.value ? say.noFirstMove : say.stalled
  const absent = SEATS.find((seat) => seat !== room.seat && presenceOf(room, seat) === 'away')
  return absent ? say.away(props.seatName(absent)) : ''
})

const hurry = computed(() => {
  const ms = props.turnLeftMs ?? Infinity
  if (ms > LAST_OF_TURN_MS) return ''
  return ms ? words.value.moveIn(Math.ceil(ms / 1000)) : words.value.moveNow
})

const status = computed(() => {
  const say = words.value
  const { sentences } = ui.value
  if (!room.connected) return sentences(notice.value, say.reconnecting)
  // Nothing takes the place of a question, as its buttons stand beside it.
  if (room.pending && !offersClaim.value) {
    const { kind, seat } = room.pending
    const question = isAsker.value ? say.youAsked[kind] : say.asks[kind](props.seatName(seat as Seat))
    return sentences(question, absence.value || notice.value)
  }
  if (canClaim.value) return sentences(absence.value, notice.value)
  if (notice.value) return notice.value
  if (hasFreeSeat.value && !props.isOver) return isSeated.value ? say.sendLink : say.seatFree
  if ('endReason' in room.state && room.state.endReason === 'abandoned') return props.news
  return sentences(isSeated.value ? '' : say.watching, props.news, absence.value)
})

async function claim() {
  if ((await send(room.claim)) && room.state.status === 'playing') tell(() => words.value.calledOff)
}

const ask = useQuestion()
async function leaveRoom() {
  if (isSeated.value && !(await ask(words.value.leaveQuestion))) return
  // Offline, the call would wait for the connection, and take the seat away when the player no longer expects it.
  const hasLeft = (room.connected || !isSeated.value) && (await props.leave())
  if (hasLeft) return
  tell(() => words.value.stillSeated)
  scrollTo(0, 0)
}
</script>

<template>
  <GameLayout :title="words.roomTitle(ui.games[game.id].title)" :rule="rule" :status="status" :tools="tools">
    <template #scores><slot name="scores" /></template>
    <slot />

    <!-- Beside a question there is no room for it, and it must not wait for the answer. -->
    <template v-if="room.connected && room.pending && hurry" #warning>
      <span role="timer">{{ hurry }}</span>
    </template>

    <template v-if="room.connected" #answers>
      <AppButton v-if="!isSeated && hasFreeSeat" class="primary" @click="send(room.takeSeat)">
        {{ words.takeSeat }}
      </AppButton>
      <template v-else-if="!isSeated" />
      <AppButton v-else-if="offersClaim" class="primary" data-single @click="claim">
        {{ callsOff ? words.callOff : words.claim }}
      </AppButton>
      <AppButton v-else-if="isAsker" @click="answer(false)">{{ words.withdraw }}</AppButton>
      <template v-else-if="room.pending">
        <AppButton class="primary" @click="answer(true)">{{ words.allow[room.pending.kind] }}</AppButton>
        <AppButton @click="answer(false)">{{ words.refuse[room.pending.kind] }}</AppButton>
      </template>
      <slot v-else-if="$slots.choices && !hasFreeSeat" name="choices" />
      <span v-else-if="countdownMs" class="note" role="timer">{{
        (callsOff ? words.callOffIn : words.claimIn)(Math.ceil(countdownMs / 1000))
      }}</span>
      <span v-else-if="hurry" class="note" role="timer">{{ hurry }}</span>
      <CopyLink v-else-if="hasFreeSeat" class="invitation" :link="link" :label="words.invitation" />
    </template>

    <template #panel
      ><RoomPeople :room="room" :link="link" :seat-name="seatName" @leave="leaveRoom"><slot name="people" /></RoomPeople
    ></template>
  </GameLayout>
</template>

<style scoped>
.invitation {
  flex: 0 0 clamp(11.5rem, 50%, 20rem);
}

@media (height < 32rem) and (orientation: landscape) {
  .invitation {
    flex-basis: 100%;
  }
}
</style>
