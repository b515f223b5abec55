<script setup lang="ts">
import { useTimeoutPoll } from '@vueuse/core'
import { type Client, connect, type ListedRoom } from 'gridplay/client'
import { computed, onScopeDispose, shallowRef } from 'vue'
import { linkTo } from '../route'
import DeadEnd from '../ui/DeadEnd.vue'
import { isDrawable } from '../ui/limits'
import { spellOut } from './room-game'
import { SEATS } from './seats'
import { words } from './words'

const POLL_MS = 3000
const MOST_PAGES = 4

const rooms = shallowRef<readonly ListedRoom[] | 'unreachable'>()
let connecting: Promise<Client> | undefined

async function fetchRooms(client: Client): Promise<ListedRoom[]> {
  const found: ListedRoom[] = []
  for (let page = 0; page < MOST_PAGES; page++) {
    const more = await client.listRooms({ after: found.at(-1)?.id })
    found.push(...more)
    if (more.length < 50) break
  }
  return found
}

function hangUp() {
  connecting?.then((client) => client.close()).catch(() => {})
  connecting = undefined
}

async function refresh() {
  try {
    rooms.value = await fetchRooms(await (connecting ??= connect(location.origin)))
  } catch {
    hangUp()
    rooms.value = 'unreachable'
  }
}

useTimeoutPoll(refresh, POLL_MS, { immediateCallback: true })
onScopeDispose(hangUp)

/** Those that the app can show, with a free seat first. */
const listed = computed(() =>
  (typeof rooms.value === 'object' ? rooms.value : [])
    .filter(({ seats, options }) => seats === SEATS.length && isDrawable(options))
    .map((room) => ({ id: room.id, terms: spellOut(room).terms, isFree: room.players.length < room.seats }))
    .sort((one, other) => Number(other.isFree) - Number(one.isFree)),
)

const news = computed(() => {
  const say = words.value
  if (!rooms.value) return say.connecting
  return rooms.value === 'unreachable' ? say.unreachable : say.roomsOpen(listed.value.length)
})
</script>

<template>
  <DeadEnd :title="words.openRooms" :reason="news" :note="words.howToList">
    <a v-for="{ id, terms, isFree } in listed" :key="id" class="button" :href="linkTo('room', { id })">
      <span>{{ terms }}</span>
      {{ ' ' }}
      <b>{{ isFree ? words.join : words.watch }}</b>
    </a>
  </DeadEnd>
</template>

<style scoped>
.button {
  justify-content: space-between;
  padding-block: 0.4rem;
  font-weight: 400;
  white-space: normal;
}

b {
  flex: none;
  color: var(--accent);
}
</style>
