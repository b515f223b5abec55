<script setup lang="ts">
import type { Minesweeper } from 'gridplay'
import { onScopeDispose, shallowRef } from 'vue'
import { MAX_SIDE, TooLargeToDraw } from '../ui/limits'
import DeadEnd from '../ui/DeadEnd.vue'
import { ui } from '../ui/words'
import { openBoardLink } from './board-link'
import MinesweeperView from './MinesweeperView.vue'
import { words } from './words'

const { query } = defineProps<{ query: URLSearchParams }>()

const shared = shallowRef<Minesweeper>()
const failure = shallowRef<unknown>()
const leaving = new AbortController()
onScopeDispose(() => leaving.abort())

openBoardLink(query, leaving.signal).then(
  (game) => (shared.value = game),
  (error: unknown) => (failure.value = error),
)
</script>

<template>
  <MinesweeperView v-if="shared" :shared="shared" />
  <DeadEnd
    v-else-if="failure"
    :title="words.brokenLink"
    :reason="failure instanceof TooLargeToDraw ? ui.tooLargeToDraw(MAX_SIDE) : ui.checkLink"
  />
  <DeadEnd v-else :title="words.shared" :reason="words.laying" />
</template>
