<script setup lang="ts">
import type { InARow } from 'gridplay'
import { readRecord, writeRecord } from 'gridplay/records'
import { computed, shallowRef } from 'vue'
import { checkDrawable } from '../ui/limits'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import FileDialog from '../ui/FileDialog.vue'
import { withFoulsRefused } from './file-rules'
import { words } from './words'

const { game, preset } = defineProps<{ game: InARow; preset: 'gomoku' | 'renju' }>()
const emit = defineEmits<{ open: [game: InARow] }>()

/** The games of a file that holds several. */
const choices = shallowRef<readonly InARow[]>([])

const downloads = computed(() => [
  { label: words.value.saveSgf, name: `${preset}.sgf`, content: () => writeRecord(game, 'sgf') },
  {
    label: words.value.savePsq,
    name: `${preset}.psq`,
    content: () => writeRecord(game, 'psq'),
    excuse: words.value.notPsq,
  },
])

async function read(source: string | File): Promise<InARow[]> {
  const games = readRecord(typeof source === 'string' ? source : await source.text())
  for (const { options } of games) checkDrawable(options)
  return games
}

function open(games: InARow[]) {
  const [only, second] = games
  choices.value = second ? games : []
  if (only && !second) emit('open', withFoulsRefused(only))
}
</script>

<template>
  <FileDialog
    :words="words.files"
    example="(;GM[4]SZ[15];B[hh];W[ih])"
    accept=".sgf,.psq,.txt"
    :read="read"
    :downloads="downloads"
    :save-note="words.recordNote"
    can-save
    @open="open"
  />
  <AppDialog
    :model-value="choices.length > 0"
    :title="words.whichGame"
    has-close-button
    @update:model-value="choices = []"
  >
    <AppButton v-for="(choice, at) in choices" :key="at" @click="open([choice])">
      {{ words.gameInFile(at + 1, choice.moves().length) }}
    </AppButton>
  </AppDialog>
</template>
