<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import InARowView from './in-a-row/InARowView.vue'
import MinesweeperView from './minesweeper/MinesweeperView.vue'
import SharedBoardView from './minesweeper/SharedBoardView.vue'
import ReturnToGame from './online/ReturnToGame.vue'
import RoomList from './online/RoomList.vue'
import RoomView from './online/RoomView.vue'
import { IN_A_ROW, MINESWEEPER, PAGES, type Page } from './pages'
import { route } from './route'
import SiteFooter from './SiteFooter.vue'
import SiteHeader from './SiteHeader.vue'
import DeadEnd from './ui/DeadEnd.vue'
import QuestionDialog from './ui/QuestionDialog.vue'
import { ui } from './ui/words'

const current = computed(() => PAGES.find(({ id }) => id === (route.value.page || MINESWEEPER.id)))
const inARow = computed(() => IN_A_ROW.find((page) => page === current.value))
const isInRoom = computed(() => route.value.page === 'room' && !!route.value.query)
const playedOnline = shallowRef<Page>()
</script>

<template>
  <SiteHeader :current="isInRoom ? playedOnline : current" />
  <ReturnToGame v-if="!isInRoom" />
  <InARowView v-if="inARow" :key="inARow.id" :page="inARow" />
  <SharedBoardView v-else-if="current && route.query" :key="`board ${route.visit}`" :query="route.query" />
  <MinesweeperView v-else-if="current" />
  <RoomView
    v-else-if="isInRoom && route.query"
    :key="`room ${route.visit}`"
    :query="route.query"
    @game="playedOnline = $event"
  />
  <RoomList v-else-if="route.page === 'rooms'" />
  <DeadEnd v-else :title="ui.noSuchPage" :reason="ui.checkLink" />
  <SiteFooter />
  <QuestionDialog />
</template>

<style>
#app {
  --banner: 0rem;
  position: relative;
  display: grid;
  grid-template: auto 1fr auto / minmax(0, 1fr);
  gap: 1rem;
  max-width: 88rem;
  min-height: 100dvh;
  margin: auto;
  padding: 1rem clamp(0.5rem, 2vw, 1.75rem);
}

/* --banner is the height that the link to an online game takes from the board. */
#app:has(> .way-back) {
  --banner: 2.7rem;
  grid-template-rows: auto auto 1fr auto;
}

@media (width < 56rem) or (height < 32rem) {
  #app {
    gap: 0.35rem;
    padding: 0.25rem;
  }
}

/* The header then floats over the game. */
@media (height < 32rem) and (orientation: landscape) {
  #app,
  #app:has(> .way-back) {
    grid-template-rows: 1fr auto;
  }
}
</style>
