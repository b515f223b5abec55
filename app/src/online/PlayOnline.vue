<script setup lang="ts">
import type { NewRoom } from 'gridplay/client'
import { computed } from 'vue'
import { usePreference } from '../preference'
import { linkTo } from '../route'
import AppIcon from '../ui/AppIcon.vue'
import SegmentedControl from '../ui/SegmentedControl.vue'
import ToggleSwitch from '../ui/ToggleSwitch.vue'
import { words } from './words'

const { room } = defineProps<{ room: NewRoom }>()

/** Seconds added for each move, by minutes on the clock. */
const INCREMENTS = { 1: 2, 5: 3, 15: 10 }

const minutes = usePreference('clock', [0, 1, 5, 15], 0)
const clocks = computed(() =>
  ([0, 1, 5, 15] as const).map((value) => ({
    value,
    text: value ? words.value.minutes(value) : words.value.noClock,
  })),
)

const isListed = usePreference('listed', [true, false], false)

const terms = computed(() => {
  if (room.game !== 'in-a-row' || !minutes.value) return room
  return { ...room, clock: { baseMs: minutes.value * 60_000, incrementMs: INCREMENTS[minutes.value] * 1000 } }
})
const toFriend = computed(() =>
  linkTo('room', { new: JSON.stringify({ ...terms.value, listed: isListed.value || undefined }) }),
)
</script>

<template>
  <section class="card">
    <h2>{{ words.online }}</h2>
    <SegmentedControl v-if="room.game === 'in-a-row'" v-model="minutes" :label="words.clock" :choices="clocks" />
    <p v-if="room.game === 'in-a-row' && minutes" class="note">{{ words.increment(INCREMENTS[minutes]) }}</p>
    <ToggleSwitch v-model="isListed" :label="words.listRoom" :note="words.listRoomNote" />
    <div class="spread">
      <a class="button" :href="toFriend"><AppIcon name="friends" />{{ words.playAFriend }}</a>
      <a class="button" :href="linkTo('room', { match: JSON.stringify(terms) })">
        <AppIcon name="bolt" />{{ words.quickMatch }}
      </a>
      <a class="button" href="#/rooms">{{ words.openRooms }}</a>
    </div>
  </section>
</template>
