<script setup lang="ts">
import type { InARow } from 'gridplay'
import { computed, shallowRef } from 'vue'
import FileDialog from '../ui/FileDialog.vue'
import GameChoice from './GameChoice.vue'
import { gamesIn, type OpenFile, toOpenFile } from './open-file'
import { words } from './words'

const { write, preset } = defineProps<{ write(format: 'sgf' | 'psq'): string; preset: string }>()
const emit = defineEmits<{ open: [game: InARow, file: OpenFile] }>()

type Found = { file: OpenFile; games: InARow[] }

/** A file of several games, until one is chosen. */
const collection = shallowRef<Found>()

const downloads = computed(() => [
  { label: words.value.saveSgf, name: `${preset}.sgf`, content: () => write('sgf') },
  { label: words.value.savePsq, name: `${preset}.psq`, content: () => write('psq'), excuse: words.value.notPsq },
])

async function read(source: string | File): Promise<Found> {
  const file = await toOpenFile(source)
  return { file, games: gamesIn(file) }
}

const open = ({ file, games }: Found, index: number) => emit('open', games[index]!, { ...file, index })
</script>

<template>
  <FileDialog
    :words="words.files"
    example="(;GM[4]SZ[15];B[hh];W[ih])"
    accept=".sgf,.psq,.txt"
    :read="read"
    :downloads="downloads"
    :save-note="words.saveNote"
    can-save
    @open="$event.games.length > 1 ? (collection = $event) : open($event, 0)"
  />
  <GameChoice :games="collection?.games ?? []" @choose="open(collection!, $event)" @close="collection = undefined" />
</template>
