<script setup lang="ts">
import { InARow, type Player } from 'gridplay'
import { type BoardResult, InARowBoard, type InARowSource } from 'gridplay/boards'
import { computed, shallowRef } from 'vue'
import GameLayout from '../ui/GameLayout.vue'
import { useNotice } from '../ui/notice'
import { useQuestion } from '../ui/question'
import SegmentedControl from '../ui/SegmentedControl.vue'
import type { Tool } from '../ui/tools'
import { ui } from '../ui/words'
import { otherPlayer, useLook } from './look'
import { type SetUp, withPiece } from './set-up'
import { words } from './words'

const setUp = defineModel<SetUp>({ required: true })
const emit = defineEmits<{ start: [game: InARow]; close: [] }>()

const { rules } = setUp.value
const empty = new InARow(rules)
const look = useLook(() => empty)
const cells = computed({
  get: () => setUp.value.cells,
  set: (placed) => (setUp.value = { rules, turn: turn.value, cells: placed, isEdited: true }),
})
const turn = computed(() => setUp.value.turn)
const brush = shallowRef<Player>(1)
const { notice, tell } = useNotice(cells)
const ask = useQuestion()

const sides = (text: (side: string) => string) =>
  ([1, 2] as const).map((value) => ({ value, text: text(look.value.sideName(value)) }))

/** What the board shows and plays on. Its cells may be ones that no game would take. */
const draft: InARowSource = {
  options: empty.options,
  get state() {
    return { ...empty.state, cells: cells.value, turn: brush.value, activeBoard: setUp.value.activeBoard }
  },
  cellName: (row, col) => empty.cellName(row, col),
  play(row, col): BoardResult {
    cells.value = withPiece(setUp.value, { row, col }, brush.value)
    return { ok: true, changed: [] }
  },
}

function start() {
  let game
  try {
    const { activeBoard, piecesLeft } = setUp.value
    game = InARow.fromBoard(rules, cells.value, { turn: turn.value, activeBoard, piecesLeft })
  } catch {
    return tell(() => words.value.badSetUp)
  }
  emit('start', game)
}

const mayDiscard = async () => !setUp.value.isEdited || ask(words.value.discardSetUp)
const cancel = async () => (await mayDiscard()) && emit('close')
const tools = computed<Tool[]>(() => [
  { icon: 'close', label: ui.value.cancel, run: cancel },
  {
    icon: 'restart',
    label: words.value.clear,
    isOff: !cells.value.some((row) => row.some(Boolean)),
    run: async () => (await mayDiscard()) && (cells.value = empty.state.cells),
  },
  {
    icon: 'redo',
    label: words.value.opens(look.value.sideName(turn.value)),
    run: () => (setUp.value = { ...setUp.value, turn: otherPlayer(turn.value) }),
  },
  { icon: 'play', label: words.value.playFromHere, isPrimary: true, run: start },
])
</script>

<template>
  <GameLayout
    :title="words.setUp"
    :rule="words.setUpRule"
    :status="notice || words.setUpHelp"
    :tools="tools"
    @back="cancel"
  >
    <template #scores>
      <SegmentedControl v-model="brush" class="brush" :label="words.pieceToPlace" :choices="sides(words.place)" />
    </template>
    <InARowBoard :game="draft" quiet />
  </GameLayout>
</template>

<style scoped>
.brush {
  width: min(100%, 22rem);
  border: 1px solid var(--line);
}
</style>
