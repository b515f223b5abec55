<script setup lang="ts">
import { InARow, type Move, type Player } from 'gridplay'
import { computed, shallowRef } from 'vue'
import GameLayout from '../ui/GameLayout.vue'
import { useNotice } from '../ui/notice'
import { useQuestion } from '../ui/question'
import SegmentedControl from '../ui/SegmentedControl.vue'
import type { Tool } from '../ui/tools'
import { ui } from '../ui/words'
import { lookOf, otherPlayer } from './look'
import PieceBoard from './PieceBoard.vue'
import type { SetUp } from './set-up'
import { words } from './words'

const setUp = defineModel<SetUp>({ required: true })
const emit = defineEmits<{ start: [game: InARow]; close: [] }>()

const { rules } = setUp.value
const look = lookOf(rules, rules.firstPlayer)
const cells = computed({
  get: () => setUp.value.cells,
  set: (placed) => (setUp.value = { ...setUp.value, cells: placed, isEdited: true }),
})
const turn = computed(() => setUp.value.turn)
const brush = shallowRef<Player>(1)
const { notice, tell } = useNotice(cells)
const ask = useQuestion()

const sides = (text: (side: string) => string) =>
  ([1, 2] as const).map((value) => ({ value, text: text(look.sideName(value)) }))

function position(): InARow | null {
  try {
    return InARow.fromBoard(
      rules,
      cells.value.map((row) => [...row]),
      { turn: turn.value },
    )
  } catch {
    return null
  }
}

function place(pressed: Move) {
  const isTaken = cells.value[pressed.row]?.[pressed.col] !== 0
  const landing =
    rules.gravity &&
    !isTaken &&
    position()
      ?.legalMoves()
      .find(({ col }) => col === pressed.col)
  const { row, col } = landing || pressed
  cells.value = cells.value.map((pieces, at) =>
    at === row ? pieces.with(col, pieces[col] === brush.value ? 0 : brush.value) : pieces,
  )
}

function start() {
  const game = position()
  if (game) emit('start', game)
  else tell(() => words.value.badSetUp)
}

const mayDiscard = async () => !setUp.value.isEdited || ask(words.value.discardSetUp)
const tools = computed<Tool[]>(() => [
  { icon: 'close', label: ui.value.cancel, run: async () => (await mayDiscard()) && emit('close') },
  {
    icon: 'restart',
    label: words.value.clear,
    isOff: !cells.value.some((row) => row.some(Boolean)),
    run: async () => (await mayDiscard()) && (cells.value = new InARow(rules).state.cells),
  },
  {
    icon: 'redo',
    label: words.value.opens(look.sideName(turn.value)),
    run: () => (setUp.value = { ...setUp.value, turn: otherPlayer(turn.value) }),
  },
  { icon: 'play', label: words.value.playFromHere, isPrimary: true, run: start },
])
</script>

<template>
  <GameLayout :title="words.setUp" :rule="words.setUpRule" :status="notice || words.setUpHelp" :tools="tools">
    <template #scores>
      <SegmentedControl v-model="brush" class="brush" :label="words.pieceToPlace" :choices="sides(words.place)" />
    </template>
    <PieceBoard :state="{ cells, turn, lastMove: null }" :look="look" @play="place" />
  </GameLayout>
</template>

<style scoped>
.brush {
  width: min(100%, 22rem);
  border: 1px solid var(--line);
}
</style>
