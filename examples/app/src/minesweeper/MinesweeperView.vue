<script setup lang="ts">
import { Minesweeper, type Move } from 'gridplay'
import { useMinesweeper } from 'gridplay/vue'
import { computed, onMounted, shallowRef } from 'vue'
import PlayAFriend from '../online/PlayAFriend.vue'
import { MINESWEEPER } from '../pages'
import { usePreference } from '../preference'
import ControlsHelp from '../ui/ControlsHelp.vue'
import CopyLink from '../ui/CopyLink.vue'
import GameLayout from '../ui/GameLayout.vue'
import IconButton from '../ui/IconButton.vue'
import { useNotice } from '../ui/notice'
import SegmentedControl from '../ui/SegmentedControl.vue'
import StorageNotice from '../ui/StorageNotice.vue'
import ToggleSwitch from '../ui/ToggleSwitch.vue'
import { boardLink } from './board-link'
import BoardFiles from './BoardFiles.vue'
import { useCoach } from './coach'
import { describeHint, describeProgress } from './commentary'
import MineBoard, { type MineAction } from './MineBoard.vue'
import MineCounters from './MineCounters.vue'
import MineSettings from './MineSettings.vue'
import MineStatistics from './MineStatistics.vue'
import { useOdds } from './odds'

const CONTROLS = {
  Open: 'Click, tap or Enter',
  Flag: 'Right click, long press or F',
  Chord: 'Click a number whose mines are all flagged, to open the rest',
}
const SPEEDS = [
  { value: 1800, text: 'Slow' },
  { value: 700, text: 'Steady' },
  { value: 60, text: 'Fast' },
]

/** A board from a link. It has a save of its own, so that following a link never costs the player a game. */
const { shared } = defineProps<{ shared?: Minesweeper }>()

const { game, state, elapsed, storageError } = useMinesweeper('beginner', {
  persist: shared ? 'gridplay.shared-board' : 'gridplay.minesweeper',
})
const link = computed(() => boardLink(game.value))
onMounted(() => {
  if (shared && link.value !== boardLink(shared)) game.value = shared
})

const isFlagging = shallowRef(false)
const showsOdds = usePreference('heat-map', [true, false], false)
const odds = useOdds(game, showsOdds)
const { notice, report } = useNotice(state)
const { hint, askHint, isPlaying, stepMs, start, stop } = useCoach(game, report)

const stats = computed(() => game.value.stats())
const status = computed(() => {
  if (notice.value) return notice.value
  if (hint.value) return describeHint(hint.value, state.value)
  const isRetry = state.value.status === 'ready' && game.value.startCell
  return isRetry ? 'The same mines again. The marked tile is safe.' : describeProgress(state.value)
})
const boardOptions = computed(() => {
  const { rows, cols, mines, noGuess } = game.value.options
  return { rows, cols, mines, noGuess }
})

const move = (action: MineAction, { row, col }: Move) => report(game.value[action](row, col))
const undo = () => game.value.undo()
const redo = () => game.value.redo()
// Not `reset()`, which would lay an imported board's mines again.
const newGame = () => (game.value = new Minesweeper(boardOptions.value))

function finish() {
  try {
    game.value.autoplay()
  } catch (error) {
    notice.value = (error as Error).message
  }
}
</script>

<template>
  <GameLayout
    :title="MINESWEEPER.title"
    :rule="MINESWEEPER.rule"
    :status="status"
    :shortcuts="{ u: undo, r: redo, h: askHint }"
  >
    <template #scores><MineCounters :mines-left="state.minesLeft" :elapsed="elapsed" /></template>

    <MineBoard
      :state="state"
      :is-flagging="isFlagging"
      :hint="hint"
      :is-watched="isPlaying"
      :odds="odds?.rows"
      :start="game.startCell"
      @move="move"
    />

    <template #tools>
      <IconButton icon="flag" :aria-pressed="isFlagging" @click="isFlagging = !isFlagging">Flag</IconButton>
      <IconButton icon="undo" :disabled="!state.canUndo" @click="undo">Undo</IconButton>
      <IconButton icon="redo" :disabled="!state.canRedo" @click="redo">Redo</IconButton>
      <IconButton icon="hint" :disabled="!!stats" @click="askHint">Hint</IconButton>
      <IconButton icon="restart" :disabled="!state.canUndo" @click="game.restart()">Retry</IconButton>
      <IconButton v-if="!shared" icon="plus" :class="{ primary: stats }" @click="newGame">New</IconButton>
    </template>

    <template #panel>
      <StorageNotice :error="storageError" />
      <MineStatistics v-if="stats" :stats="stats" :has-won="state.status === 'won'" :elapsed="elapsed" />
      <section v-if="shared" class="card">
        <h2>A shared board</h2>
        <p class="note">You have the same mines and the same first click as its sender.</p>
        <a class="button" href="#/minesweeper">Back to your own game</a>
      </section>
      <MineSettings v-else v-model="game" />

      <section class="card">
        <h2>Solver</h2>
        <ToggleSwitch
          v-model="showsOdds"
          label="Heat map"
          :note="
            odds?.exact === false ? 'Estimates: this position is too tangled' : 'Each tile’s risk of a mine, in percent'
          "
        />
        <div class="spread">
          <IconButton :icon="isPlaying ? 'pause' : 'play'" :disabled="!!stats" @click="isPlaying ? stop() : start()">{{
            isPlaying ? 'Pause' : 'Watch it play'
          }}</IconButton>
          <IconButton icon="finish" :disabled="!!stats" @click="finish">Finish</IconButton>
        </div>
        <SegmentedControl v-if="isPlaying" v-model="stepMs" label="Speed" :choices="SPEEDS" />
      </section>

      <section class="card">
        <h2>Share</h2>
        <CopyLink v-if="link" :link="link" label="Link to this board" />
        <p v-else-if="game.seed !== null" class="note">A link to this board appears after your first click.</p>
        <div class="spread">
          <PlayAFriend :room="{ game: 'minesweeper', options: boardOptions }" />
          <BoardFiles v-if="!shared" v-model="game" />
        </div>
      </section>
      <ControlsHelp :controls="CONTROLS" />
    </template>
  </GameLayout>
</template>
