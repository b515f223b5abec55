<script setup lang="ts">
import type { AnyRoom } from 'gridplay/client'
import { words as boardWords } from '../in-a-row/words'
import AppButton from '../ui/AppButton.vue'
import CopyLink from '../ui/CopyLink.vue'
import { presenceOf, SEATS, type Seat } from './seats'
import { words } from './words'

const { room } = defineProps<{ room: AnyRoom; link: string; seatName(seat: Seat): string }>()
defineEmits<{ leave: [] }>()

function describe(seat: Seat): string {
  const level = room.players.find((player) => player.seat === seat)?.computer
  return level ? words.value.computerAt(boardWords.value.levels[level]) : words.value.presence[presenceOf(room, seat)]
}

const isLocal = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname)
</script>

<template>
  <section class="card">
    <h2>{{ room.players.length < SEATS.length ? words.inviteFriend : words.inviteSpectators }}</h2>
    <CopyLink :link="link" :label="words.linkToRoom" />
    <p v-if="isLocal" class="note">{{ words.localLink }} <code>npm start -- --host 0.0.0.0</code></p>
  </section>
  <slot />
  <section class="card">
    <h2>{{ words.atTheTable }}</h2>
    <ul :aria-label="words.players" aria-live="polite">
      <li v-for="seat in SEATS" :key="seat" :class="presenceOf(room, seat)">
        <b>{{ seat === room.seat ? words.yours(seatName(seat)) : seatName(seat) }}</b>
        {{ ' ' }}
        <span class="note">{{ describe(seat) }}</span>
      </li>
    </ul>
    <p v-if="room.seat === null" class="note">{{ words.watching }}</p>
    <AppButton @click="$emit('leave')">{{ room.seat === null ? words.stopWatching : words.giveUpSeat }}</AppButton>
  </section>
</template>

<style scoped>
ul {
  display: grid;
  gap: 0.35rem;
  margin: 0;
  padding: 0;
}

li {
  display: grid;
  grid-template-columns: auto 1fr auto;
  gap: 0.5rem;
  align-items: center;
}

li::before {
  width: 0.7rem;
  height: 0.7rem;
  border: 2px solid var(--muted);
  border-radius: 50%;
  content: '';
}

.here::before {
  border-color: var(--accent);
  background: var(--accent);
}

code {
  white-space: nowrap;
}
</style>
