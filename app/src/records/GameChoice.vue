<script setup lang="ts">
import type { InARow } from 'gridplay'
import { recordOf } from 'gridplay/records'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import { ui } from '../ui/words'
import { words } from './words'

/** The dialog is open while there are `games`. */
defineProps<{ games: readonly InARow[]; current?: number }>()
const emit = defineEmits<{ choose: [index: number]; close: [] }>()

function nameOf(game: InARow, index: number): string {
  const { black, white, name, date } = recordOf(game)?.info ?? {}
  const players = black || white ? `${black ?? '?'} – ${white ?? '?'}` : undefined
  return words.value.gameInFile(index + 1, ui.value.list(players, name, date, words.value.moves(game.moves().length)))
}

function choose(index: number) {
  emit('choose', index)
  emit('close')
}
</script>

<template>
  <AppDialog
    :model-value="games.length > 0"
    :title="words.whichGame"
    has-close-button
    @update:model-value="emit('close')"
  >
    <AppButton v-for="(game, index) in games" :key="index" :aria-current="index === current" @click="choose(index)">{{
      nameOf(game, index)
    }}</AppButton>
  </AppDialog>
</template>

<style scoped>
.button {
  justify-content: start;
  padding-block: 0.4rem;
  overflow-wrap: anywhere;
  text-align: start;
  white-space: normal;
}

[aria-current='true'] {
  border-color: var(--accent);
}
</style>
