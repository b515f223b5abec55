<script setup lang="ts">
import { computed } from 'vue'
import InARowView from './in-a-row/InARowView.vue'
import MinesweeperView from './minesweeper/MinesweeperView.vue'
import SharedBoardView from './minesweeper/SharedBoardView.vue'
import RoomView from './online/RoomView.vue'
import { IN_A_ROW, MINESWEEPER, PAGES } from './pages'
import { route } from './route'
import SiteFooter from './SiteFooter.vue'
import SiteHeader from './SiteHeader.vue'
import DeadEnd from './ui/DeadEnd.vue'
import QuestionDialog from './ui/QuestionDialog.vue'
import { ui } from './ui/words'

const current = computed(() => PAGES.find(({ id }) => id === (route.value.page || MINESWEEPER.id)))
const inARow = computed(() => IN_A_ROW.find((page) => page === current.value))
</script>

<template>
  <SiteHeader :current="current" />
  <InARowView v-if="inARow" :key="inARow.id" :page="inARow" />
  <SharedBoardView v-else-if="current && route.query" :key="`board ${route.visit}`" :query="route.query" />
  <MinesweeperView v-else-if="current" />
  <RoomView v-else-if="route.page === 'room' && route.query" :key="`room ${route.visit}`" :query="route.query" />
  <DeadEnd v-else :title="ui.noSuchPage" :reason="ui.checkLink" />
  <SiteFooter />
  <QuestionDialog />
</template>

<style>
#app {
  position: relative;
  display: grid;
  grid-template: auto 1fr auto / minmax(0, 1fr);
  gap: 1rem;
  max-width: 88rem;
  min-height: 100dvh;
  margin: auto;
  padding: 1rem clamp(0.5rem, 2vw, 1.75rem);
}

@media (width < 56rem) or (height < 32rem) {
  #app {
    gap: 0.35rem;
    padding: 0.25rem;
  }
}

/* The header then floats over the game. */
@media (height < 32rem) and (orientation: landscape) {
  #app {
    grid-template-rows: 1fr auto;
  }
}
</style>
