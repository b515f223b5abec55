<script setup lang="ts">
import type { AnyRoom } from 'gridplay/client'
import { computed } from 'vue'
import { linkTo } from '../route'
import CopyLink from '../ui/CopyLink.vue'
import { presenceOf, seatName, SEATS } from './seats'

const { room } = defineProps<{ room: AnyRoom }>()
defineEmits<{ leave: [] }>()

const hasFreeSeat = computed(() => room.players.length < SEATS.length)
const isLocal = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname)
</script>

<template>
  <section class="card">
    <h2>{{ hasFreeSeat ? 'Invite a friend' : 'Invite spectators' }}</h2>
    <CopyLink :link="linkTo('room', { id: room.id })" label="Link to this room" />
    <p v-if="isLocal" class="note">
      This link works on this computer, in another tab for instance. For your network, run
      <code>npm start -- --host 0.0.0.0</code> and open the network address that it prints.
    </p>
  </section>
  <section class="card">
    <h2>At the table</h2>
    <ul aria-label="Players" aria-live="polite">
      <li v-for="seat in SEATS" :key="seat" :class="{ here: presenceOf(room, seat) === 'here' }">
        <b>{{ seatName(room, seat) }}{{ seat === room.seat ? ' (you)' : '' }}</b>
        {{ ' ' }}
        <span class="note">{{ presenceOf(room, seat) }}</span>
      </li>
    </ul>
    <p v-if="room.seat === null" class="note">You are watching.</p>
    <button class="button" @click="$emit('leave')">
      {{ room.seat === null ? 'Stop watching' : 'Give up my seat' }}
    </button>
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
