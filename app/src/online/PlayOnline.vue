<script setup lang="ts">
import type { NewRoom } from 'gridplay/client'
import { computed } from 'vue'
import { usePreference } from '../preference'
import { linkTo } from '../route'
import AppIcon from '../ui/AppIcon.vue'
import SegmentedControl from '../ui/SegmentedControl.vue'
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

const description = computed(() => {
  if (room.game !== 'in-a-row' || !minutes.value) return JSON.stringify(room)
  return JSON.stringify({
    ...room,
    clock: { baseMs: minutes.value * 60_000, incrementMs: INCREMENTS[minutes.value] * 1000 },
  })
})
</script>

<template>
  <section class="card">
    <h2>{{ words.online }}</h2>
    <SegmentedControl v-if="room.game === 'in-a-row'" v-model="minutes" :label="words.clock" :choices="clocks" />
    <div class="spread">
      <a class="button" :href="linkTo('room', { new: description })"
        ><AppIcon name="friends" />{{ words.playAFriend }}</a
      >
      <a class="button" :href="linkTo('room', { match: description })"><AppIcon name="bolt" />{{ words.quickMatch }}</a>
    </div>
    <p v-if="room.game === 'in-a-row' && minutes" class="note">{{ words.increment(INCREMENTS[minutes]) }}</p>
  </section>
</template>
