<script setup lang="ts">
import { connect, type NewRoom } from 'gridplay/client'
import { useRoom } from 'gridplay/vue'
import { computed, shallowRef } from 'vue'
import { linkTo } from '../route'
import DeadEnd from '../ui/DeadEnd.vue'
import OnlineRoom from './OnlineRoom.vue'

/** `id` names a room to join, and `new` describes one to create. */
const { query } = defineProps<{ query: URLSearchParams }>()

const { room, error, create, join, leave } = useRoom(() => connect(location.origin))
const isLinkDamaged = shallowRef(false)

async function enter() {
  const description = query.get('new')
  if (description === null) return void join(query.get('id') ?? '')
  try {
    const created = await create(JSON.parse(description) as NewRoom)
    // A reload must come back to this room, not create another.
    if (created) history.replaceState(null, '', linkTo('room', { id: created.id }))
  } catch {
    isLinkDamaged.value = true
  }
}

async function leaveRoom() {
  await leave()
  location.hash = '#/'
}

const problem = computed(() => {
  if (isLinkDamaged.value) return 'This link is damaged.'
  return room.value?.expired ? 'This room has closed.' : error.value?.message
})

void enter()
</script>

<template>
  <DeadEnd v-if="problem" title="No game here" :reason="problem" />
  <OnlineRoom v-else-if="room" :room="room" @leave="leaveRoom" />
  <main v-else><p class="note" role="status">Connecting…</p></main>
</template>

<style scoped>
main:has(> .note) {
  place-self: center;
}
</style>
