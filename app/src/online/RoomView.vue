<script setup lang="ts">
import { useTimeoutFn } from '@vueuse/core'
import type { Level } from 'gridplay'
import { connect, type NewRoom } from 'gridplay/client'
import { useRoom } from 'gridplay/vue'
// gridplay/client would fetch it when first needed, and a browser never repeats an import that failed offline.
import 'socket.io-client'
import { computed, shallowRef, watchPostEffect } from 'vue'
import { isDrawable, MAX_SIDE } from '../ui/limits'
import { IN_A_ROW, CUSTOM, MINESWEEPER, type Page } from '../pages'
import { linkTo } from '../route'
import AppButton from '../ui/AppButton.vue'
import DeadEnd from '../ui/DeadEnd.vue'
import { ui } from '../ui/words'
import DuelRoom from './DuelRoom.vue'
import { descriptionOf, findSeat, forgetSeat, useKeptSeat } from './kept-seats'
import { describeWish, pageOfRules } from './room-game'
import SeatComputer from './SeatComputer.vue'
import TeamRoom from './TeamRoom.vue'
import { forgetUnfinished, useUnfinished } from './unfinished'
import { words } from './words'

const RETRY_MS = 2000

/** `id` names a room to join; `new` describes one to create, and `match` a game to find a stranger for. */
const { query } = defineProps<{ query: URLSearchParams }>()
const emit = defineEmits<{ game: [page: Page | undefined] }>()

const { room, error, create, join, quickMatch, leave, remainingMs, claimableInMs, turnLeftMs } = useRoom(() =>
  connect(location.origin),
)
useKeptSeat(room)
useUnfinished(room)

const wish = computed(() => describeWish(query.get('match')))
const page = computed(() => {
  if (!room.value) return wish.value?.page
  return room.value.game === 'in-a-row' ? pageOfRules(room.value.options) : MINESWEEPER
})
watchPostEffect(() => emit('game', page.value))

const id = shallowRef(query.get('id') ?? '')
const trouble = shallowRef<'unreachable' | 'closed' | 'tooLarge' | 'damaged' | null>(null)
const tokenInOtherTab = shallowRef<string>()
const { start: retry } = useTimeoutFn((token?: string) => enter(token), RETRY_MS, { immediate: false })

function open(token?: string) {
  const description = query.get('new') ?? query.get('match')
  if (description === null) return join(id.value, token)
  return (query.has('new') ? create : quickMatch)(JSON.parse(description) as NewRoom)
}

async function enter(token?: string) {
  tokenInOtherTab.value = undefined
  let entered
  try {
    entered = await open(token)
  } catch {
    return void (trouble.value = 'damaged')
  }
  const { code } = (error.value ?? {}) as { code?: string }
  if (entered) {
    id.value = entered.id
    trouble.value = null
    // A reload must come back to this room, not create another.
    history.replaceState(null, '', linkTo('room', { id: entered.id }))
  } else if (code === 'UNAVAILABLE' || code === 'RATE_LIMITED') {
    trouble.value = 'unreachable'
    retry(token)
  } else {
    forgetUnfinished(id.value)
    trouble.value = code === 'ROOM_NOT_FOUND' ? 'closed' : code === 'TOO_LARGE' ? 'tooLarge' : 'damaged'
  }
}

void findSeat(id.value).then((seat) => (seat?.isInUse ? (tokenInOtherTab.value = seat.token) : enter(seat?.token)))

/** Resolves to whether the server heard of it. */
async function leaveRoom(): Promise<boolean> {
  const token = room.value?.token ?? null
  if (token) await leave()
  if (token && room.value) return false
  forgetSeat(token)
  location.hash = '#/'
  return true
}

/** Gives up the search for a stranger, for a room of the same game with a computer in it. */
function playComputer(level: Level) {
  const terms = JSON.parse(query.get('match') ?? '') as NewRoom
  location.replace(linkTo('room', { new: JSON.stringify({ ...terms, computer: { level } }) }))
}

const newRooms = computed(() => {
  const same = descriptionOf(id.value)
  if (same) return [{ label: words.value.newRoom, description: same }]
  const games = [
    { id: MINESWEEPER.id, game: 'minesweeper' },
    ...IN_A_ROW.filter((page) => page !== CUSTOM).map(({ id, options }) => ({ id, game: 'in-a-row', options })),
  ]
  return games.map(({ id, ...game }) => ({
    label: words.value.newRoomFor(ui.value.games[id].title),
    description: JSON.stringify(game),
  }))
})
</script>

<template>
  <DeadEnd v-if="tokenInOtherTab" :title="words.otherTab" :reason="words.otherTabNote">
    <AppButton class="primary" @click="enter(tokenInOtherTab)">{{ words.continueHere }}</AppButton>
    <AppButton @click="enter()">{{ words.joinAsOther }}</AppButton>
  </DeadEnd>
  <DeadEnd v-else-if="trouble === 'closed' || room?.expired" :title="words.noGame" :reason="words.closed">
    <a
      v-for="{ label, description } in newRooms"
      :key="label"
      class="button"
      :href="linkTo('room', { new: description })"
    >
      {{ label }}
    </a>
  </DeadEnd>
  <DeadEnd v-else-if="trouble === 'tooLarge'" :title="words.noGame" :reason="words.tooLarge" />
  <DeadEnd v-else-if="trouble === 'damaged'" :title="words.noGame" :reason="ui.checkLink" />
  <DeadEnd
    v-else-if="!room && wish"
    :title="words.quickMatch"
    :reason="trouble || error ? words.unreachable : words.matching(wish.terms)"
    :note="wish.page === MINESWEEPER ? words.sameField : words.sameGameAndClock"
    :back="{ href: linkTo(wish.page.id), label: words.backTo(ui.games[wish.page.id].title) }"
  >
    <SeatComputer v-if="wish.page !== MINESWEEPER" @seat="playComputer" />
  </DeadEnd>
  <DeadEnd v-else-if="!room" :title="words.online" :reason="trouble || error ? words.unreachable : words.connecting" />
  <DeadEnd v-else-if="!isDrawable(room.state)" :title="words.noGame" :reason="ui.tooLargeToDraw(MAX_SIDE)" />
  <DuelRoom
    v-else-if="room.game === 'in-a-row'"
    :room="room"
    :leave="leaveRoom"
    :remaining-ms="remainingMs"
    :claimable-in-ms="claimableInMs"
    :turn-left-ms="turnLeftMs"
  />
  <TeamRoom v-else :room="room" :leave="leaveRoom" />
</template>
