<script setup lang="ts" generic="Found">
import { shallowRef, useTemplateRef, watch } from 'vue'
import { MAX_SIDE, TooLargeToDraw } from './limits'
import AppButton from './AppButton.vue'
import AppDialog from './AppDialog.vue'
import { ui } from './words'

const MAX_FILE_BYTES = 1_000_000
const ENCODINGS = ['UTF-8', 'GBK', 'Big5', 'Shift_JIS', 'EUC-KR', 'windows-1250', 'windows-1251', 'windows-1252']

interface Download {
  label: string
  name: string
  content(): string | Uint8Array
  /** What to say where `content` throws. */
  excuse?: string
}

const { words, read } = defineProps<{
  words: Record<'button' | 'title' | 'format' | 'play' | 'pick' | 'unreadable' | 'saveTitle', string>
  example: string
  accept: string
  /** Throws for what it cannot read. */
  read(source: string | File): Promise<Found>
  downloads: readonly Download[]
  saveNote: string
  canSave: boolean
}>()
const emit = defineEmits<{ open: [found: Found] }>()

const isOpen = shallowRef(false)
const text = shallowRef('')
const problem = shallowRef('')
/** A file whose encoding the player must name. */
const garbled = shallowRef<File>()
const picker = useTemplateRef('picker')
watch([isOpen, text], () => ([problem.value, garbled.value] = ['', undefined]))

function explain(error: unknown): string {
  if (error instanceof TooLargeToDraw) return ui.value.tooLargeToDraw(MAX_SIDE)
  // Of the engine's message, which is English and for programmers, a player can use the place.
  const line = /\bline (\d+)/.exec(String(error))?.[1]
  return line ? ui.value.sentences(words.unreadable, ui.value.lookAtLine(line)) : words.unreadable
}

async function open(source: string | File) {
  if (source instanceof File) garbled.value = undefined
  if (source instanceof File && source.size > MAX_FILE_BYTES) return void (problem.value = ui.value.fileTooLarge)
  try {
    emit('open', await read(source))
    isOpen.value = false
    // The dialog's button lies far below the board.
    setTimeout(() => scrollTo(0, 0))
  } catch (error) {
    problem.value = explain(error)
    if (source instanceof File && /\bdecoded\b/.test(String(error))) garbled.value = source
  }
}

async function openAs(encoding: string) {
  await open(new TextDecoder(encoding).decode(await garbled.value?.arrayBuffer()))
}

function openPicked(event: Event) {
  const input = event.target as HTMLInputElement
  const file = input.files?.[0]
  if (file) void open(file)
  // Lets the same file be picked again once it is mended.
  input.value = ''
}

function save({ name, content, excuse }: Download) {
  try {
    const href = URL.createObjectURL(new Blob([content() as BlobPart]))
    Object.assign(document.createElement('a'), { href, download: name }).click()
    setTimeout(() => URL.revokeObjectURL(href))
    problem.value = ''
  } catch {
    problem.value = excuse ?? ui.value.failed
  }
}
</script>

<template>
  <AppButton icon="file" @click="isOpen = true">{{ words.button }}</AppButton>
  <AppDialog v-model="isOpen" :title="words.title" has-close-button>
    <label>
      <span class="note">{{ words.format }}</span>
      <textarea v-model="text" class="field" rows="6" wrap="off" spellcheck="false" :placeholder="example" />
    </label>
    <div class="spread">
      <AppButton class="primary" :is-off="!text.trim()" @click="open(text)">{{ words.play }}</AppButton>
      <AppButton @click="picker?.click()">{{ words.pick }}</AppButton>
      <input ref="picker" type="file" :accept="accept" hidden @change="openPicked" />
    </div>
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
    <template v-if="garbled">
      <p class="note">{{ ui.whichEncoding }}</p>
      <div class="spread">
        <AppButton v-for="encoding in ENCODINGS" :key="encoding" @click="openAs(encoding)">{{ encoding }}</AppButton>
      </div>
    </template>
    <h2>{{ words.saveTitle }}</h2>
    <p class="note">{{ saveNote }}</p>
    <div class="spread">
      <AppButton v-for="download in downloads" :key="download.name" :is-off="!canSave" @click="save(download)">
        {{ download.label }}
      </AppButton>
    </div>
  </AppDialog>
</template>

<style scoped>
textarea {
  font-family: ui-monospace, monospace;
  resize: vertical;
}
</style>
