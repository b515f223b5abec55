<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue'
import InARowView from './in-a-row/InARowView.vue'
import MinesweeperView from './minesweeper/MinesweeperView.vue'
import SharedBoardView from './minesweeper/SharedBoardView.vue'
import { IN_A_ROW, MINESWEEPER } from './pages'
import { route } from './route'
import SiteFooter from './SiteFooter.vue'
import SiteHeader from './SiteHeader.vue'

// Socket.IO is fetched only by those who play online.
const RoomView = defineAsyncComponent(() => import('./online/RoomView.vue'))

const inARow = computed(() => IN_A_ROW.find(({ id }) => id === route.value.page))
const isOnline = computed(() => route.value.page === 'room')
</script>

<template>
  <SiteHeader :current="isOnline ? null : (inARow ?? MINESWEEPER).id" />
  <InARowView v-if="inARow" :key="inARow.id" :page="inARow" />
  <RoomView v-else-if="isOnline" :key="route.query.toString()" :query="route.query" />
  <SharedBoardView v-else-if="route.query.has('seed')" :key="route.query.toString()" :query="route.query" />
  <MinesweeperView v-else />
  <SiteFooter />
</template>

<style>
#app {
  display: grid;
  grid-template: auto 1fr auto / minmax(0, 1fr);
  gap: clamp(0.6rem, 1.5vw, 1.1rem);
  max-width: 88rem;
  min-height: 100dvh;
  margin: auto;
  padding: clamp(0.5rem, 1.5vw, 1.1rem) clamp(0.5rem, 2vw, 1.75rem);
}
</style>
