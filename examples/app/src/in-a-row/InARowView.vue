<script setup lang="ts">
import type { Move } from 'gridplay'
import { useInARow } from 'gridplay/vue'
import { computed } from 'vue'
import PlayAFriend from '../online/PlayAFriend.vue'
import { CUSTOM, type InARowPage } from '../pages'
import { usePreference } from '../preference'
import ControlsHelp from '../ui/ControlsHelp.vue'
import GameLayout from '../ui/GameLayout.vue'
import IconButton from '../ui/IconButton.vue'
import { useNotice } from '../ui/notice'
import SegmentedControl from '../ui/SegmentedControl.vue'
import StorageNotice from '../ui/StorageNotice.vue'
import ToggleSwitch from '../ui/ToggleSwitch.vue'
import { describePlay } from './commentary'
import { useHint } from './hint'
import MoveList from './MoveList.vue'
import PieceBoard from './PieceBoard.vue'
import RulesForm from './RulesForm.vue'
import ScoreBoard from './ScoreBoard.vue'
import { moveName, otherPlayer, SIDES, skinFor } from './skin'
import { useVerdicts } from './verdicts'

const OPPONENTS = [
  { value: 'computer', text: 'Computer' },
  { value: 'person', text: 'Two players here' },
] as const
const LEVELS = [
  { value: 1, text: 'Novice' },
  { value: 2, text: 'Casual' },
  { value: 3, text: 'Keen' },
  { value: 4, text: 'Strong' },
  { value: 5, text: 'Master' },
] as const

const { page } = defineProps<{ page: InARowPage }>()

const opponent = usePreference(`${page.id}.opponent`, ['computer', 'person'], 'computer')
const level = usePreference(`${page.id}.level`, [1, 2, 3, 4, 5], 2)
const side = usePreference(`${page.id}.side`, [1, 2], 1)
const showsVerdicts = usePreference(`${page.id}.verdicts`, [true, false], false)
const you = computed(() => (opponent.value === 'computer' ? side.value : null))

const { game, state, elapsed, storageError, thinking, computerError, undo, redo } = useInARow(page.options, {
  persist: `gridplay.${page.id}`,
  computer: () => you.value && { player: otherPlayer(you.value), level: level.value, delayMs: 450 },
})

const { notice, report } = useNotice(state)
const showError = ({ message }: Error) => (notice.value = message)
const { hint, isAsked } = useHint(game, showError)
const { possible, played } = useVerdicts(game, () => showsVerdicts.value && !thinking.value, showError)

const rules = computed(() => game.value.options)
const skin = computed(() => skinFor(rules.value))
const sides = computed(() => SIDES[skin.value])
const names = computed(() => {
  if (you.value === null) return sides.value
  return you.value === 1 ? { 1: 'You', 2: 'Computer' } : { 1: 'Computer', 2: 'You' }
})
const sideChoices = computed(() => [
  { value: 1 as const, text: `First, as ${sides.value[1]}` },
  { value: 2 as const, text: `Second, as ${sides.value[2]}` },
])
const moves = computed(() => game.value.moves())
const isOver = computed(() => state.value.status !== 'playing')
// The computer would only make its opening move again.
const canUndo = computed(() => state.value.moveCount > (you.value === 2 ? 1 : 0))

const status = computed(() => {
  if (computerError.value) return `The computer cannot move: ${computerError.value.message}`
  if (notice.value) return notice.value
  if (isAsked.value) return hint.value ? `Try ${moveName(hint.value, rules.value)}.` : 'Looking for a good move…'
  return thinking.value ? 'The computer is thinking…' : describePlay(state.value, rules.value, you.value)
})

function play({ row, col }: Move) {
  if (!thinking.value) report(rules.value.gravity ? game.value.drop(col) : game.value.play(row, col))
}

function askHint() {
  notice.value = ''
  // Asked again, the board brings the same hint back into view.
  hint.value &&= { ...hint.value }
  isAsked.value = !thinking.value && !isOver.value
}
</script>

<template>
  <GameLayout :title="page.title" :rule="page.rule" :status="status" :shortcuts="{ u: undo, r: redo, h: askHint }">
    <template #scores>
      <ScoreBoard :state="state" :skin="skin" :names="names" :thinking="thinking" :elapsed="elapsed" />
    </template>

    <PieceBoard :state="state" :rules="rules" :hint="hint" :verdicts="possible" @play="play" />

    <template #tools>
      <IconButton icon="undo" :disabled="!canUndo" @click="undo">Undo</IconButton>
      <IconButton icon="redo" :disabled="!state.canRedo" @click="redo">Redo</IconButton>
      <IconButton icon="hint" :disabled="isOver || thinking" @click="askHint">Hint</IconButton>
      <IconButton icon="restart" :class="{ primary: isOver }" @click="game.nextRound()">
        {{ isOver ? 'Next round' : 'Start over' }}
      </IconButton>
    </template>

    <template #panel>
      <StorageNotice :error="storageError" />
      <RulesForm v-if="page.id === CUSTOM.id" v-model="game" />

      <section class="card">
        <h2>Opponent</h2>
        <SegmentedControl v-model="opponent" label="Opponent" :choices="OPPONENTS" />
        <template v-if="you">
          <SegmentedControl v-model="level" label="Level" :choices="LEVELS" />
          <SegmentedControl v-model="side" label="You play" :choices="sideChoices" />
        </template>
        <div class="spread">
          <PlayAFriend :room="{ game: 'in-a-row', options: rules }" />
          <button class="button" @click="game.reset()">Reset score</button>
        </div>
      </section>

      <section class="card">
        <h2>Moves</h2>
        <ToggleSwitch v-model="showsVerdicts" label="Verdicts" note="Where each move leads with best play" />
        <p v-if="showsVerdicts" class="note">
          W3 wins in three moves, L3 loses in three and D draws. A place without a mark is not proven.
        </p>
        <MoveList
          v-if="moves.length"
          :moves="moves"
          :cells="state.cells"
          :rules="rules"
          :verdicts="showsVerdicts ? played : []"
        />
      </section>
      <ControlsHelp :controls="{ Play: 'Click, tap or Enter' }" />
    </template>
  </GameLayout>
</template>
