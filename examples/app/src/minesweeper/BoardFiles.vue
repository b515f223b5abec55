<script setup lang="ts">
import { Minesweeper } from 'gridplay'
import { shallowRef, useId, useTemplateRef } from 'vue'
import { checkDrawable } from '../board/limits'
import IconButton from '../ui/IconButton.vue'

const MAX_FILE_BYTES = 1_000_000

const game = defineModel<Minesweeper>({ required: true })
const dialog = useTemplateRef('dialog')
const picker = useTemplateRef('picker')
const titleId = useId()
const text = shallowRef('')
const problem = shallowRef('')
const hasMines = shallowRef(false)

function open() {
  problem.value = ''
  hasMines.value = game.value.layout() !== null
  dialog.value?.showModal()
}

async function importBoard(source: string | File) {
  try {
    const imported = Minesweeper.fromBoard(typeof source === 'string' ? source : await readBoard(source))
    checkDrawable(imported.options)
    game.value = imported
    dialog.value?.close()
  } catch (error) {
    problem.value = (error as Error).message
  }
}

async function readBoard(file: File): Promise<string | Uint8Array> {
  if (file.size > MAX_FILE_BYTES) throw new Error(`${file.name} is too large to be a board.`)
  return /\.mbf$/i.test(file.name) ? new Uint8Array(await file.arrayBuffer()) : file.text()
}

function importPicked(event: Event) {
  const input = event.target as HTMLInputElement
  const file = input.files?.[0]
  if (file) void importBoard(file)
  // Lets the same file be picked again once it is mended.
  input.value = ''
}

function download(name: string, content: string | Uint8Array) {
  const href = URL.createObjectURL(new Blob([content as BlobPart]))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href))
}
</script>

<template>
  <IconButton icon="file" @click="open">Board file</IconButton>
  <dialog ref="dialog" :aria-labelledby="titleId">
    <div class="stack">
      <div class="heading">
        <h2 :id="titleId">Import a board</h2>
        <IconButton icon="close" aria-label="Close" @click="dialog?.close()" />
      </div>
      <label>
        <span class="note">A line per row: * is a mine and . is safe</span>
        <textarea
          v-model="text"
          class="field"
          rows="7"
          wrap="off"
          spellcheck="false"
          :placeholder="'..*.\n....\n*...'"
        />
      </label>
      <div class="spread">
        <button class="button primary" :disabled="!text.trim()" @click="importBoard(text)">Play this board</button>
        <button class="button" @click="picker?.click()">Open a text or MBF file</button>
        <input ref="picker" type="file" accept=".txt,.mbf" hidden @change="importPicked" />
      </div>
      <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
      <h2>Export this one</h2>
      <p class="note">
        {{ hasMines ? 'The file shows where the mines are.' : 'The mines are laid at your first click.' }}
      </p>
      <div class="spread">
        <button class="button" :disabled="!hasMines" @click="download('board.txt', game.exportBoard('text'))">
          Save as text
        </button>
        <button class="button" :disabled="!hasMines" @click="download('board.mbf', game.exportBoard('mbf'))">
          Save as MBF
        </button>
      </div>
    </div>
  </dialog>
</template>

<style scoped>
dialog {
  width: 28rem;
  padding: 1.25rem;
  border: 1px solid var(--line);
  border-radius: 1.25rem;
  background: var(--card);
  box-shadow: var(--shadow);
  color: inherit;
}

dialog::backdrop {
  background: #0b131599;
}

.heading {
  display: flex;
  align-items: center;
  justify-content: space-between;
}

textarea {
  font-family: ui-monospace, monospace;
  resize: vertical;
}
</style>
