<script setup lang="ts">
import { Minesweeper } from 'gridplay'
import { computed } from 'vue'
import { checkDrawable } from '../ui/limits'
import FileDialog from '../ui/FileDialog.vue'
import { words } from './words'

const { game } = defineProps<{ game: Minesweeper }>()
defineEmits<{ open: [game: Minesweeper] }>()

const hasMines = computed(() => game.state.status !== 'ready' || game.layout() !== null)
const downloads = computed(() => [
  { label: words.value.saveText, name: 'board.txt', content: () => game.exportBoard('text') },
  { label: words.value.saveMbf, name: 'board.mbf', content: () => game.exportBoard('mbf') },
])

const contentOf = (file: File) => (/\.mbf$/i.test(file.name) ? file.arrayBuffer() : file.text())

async function read(source: string | File): Promise<Minesweeper> {
  const imported = Minesweeper.fromBoard(typeof source === 'string' ? source : await contentOf(source))
  checkDrawable(imported.options)
  return imported
}
</script>

<template>
  <FileDialog
    :words="words.files"
    :example="'..*.\n....\n*...'"
    accept=".txt,.mbf"
    :read="read"
    :downloads="downloads"
    :save-note="hasMines ? words.fileShowsMines : words.noMinesYet"
    :can-save="hasMines"
    @open="$emit('open', $event)"
  />
</template>
