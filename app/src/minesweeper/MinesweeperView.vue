<script setup lang="ts">
import { Minesweeper, type Move } from 'gridplay'
import { type BoardResult, explainHint, MinesweeperBoard } from 'gridplay/boards'
import { useMinesweeper } from 'gridplay/vue'
import { computed, onMounted, shallowRef, watch } from 'vue'
import { language } from '../language'
import PlayOnline from '../online/PlayOnline.vue'
import { usePreference } from '../preference'
import MinesweeperReview from '../review/MinesweeperReview.vue'
import { reviewTool } from '../review/tool'
import ControlsHelp from '../ui/ControlsHelp.vue'
import CopyLink from '../ui/CopyLink.vue'
import GameClock from '../ui/GameClock.vue'
import GameLayout from '../ui/GameLayout.vue'
import { useNotice } from '../ui/notice'
import { useQuestion } from '../ui/question'
import { useReplaceGame } from '../ui/replace-game'
import StorageNotice from '../ui/StorageNotice.vue'
import { hintTool, type Tool } from '../ui/tools'
import { ui } from '../ui/words'
import { boardLink } from './board-link'
import BoardFiles from './BoardFiles.vue'
import { useCoach } from './coach'
import { describeProgress } from './commentary'
import { useCredit } from './credit'
import { useLastGame } from './last-game'
import { useLaying } from './laying'
import { flagTool, isFlagging, usesQuestionMarks } from './marking'
import MineCounters from './MineCounters.vue'
import MineSettings from './MineSettings.vue'
import MineStatistics from './MineStatistics.vue'
import { slotFor } from './shared-slots'
import SolverCard from './SolverCard.vue'
import { words } from './words'

/** A board from a link. It has a save of its own, so that following a link never costs the player their game. */
const { shared } = defineProps<{ shared?: Minesweeper }>()

const slot = shared ? slotFor(shared) : 'minesweeper'
const credit = useCredit(slot)
const { help, hadSeenMines } = credit
const {
  game,
  state,
  elapsed: clock,
  paused,
  pause,
  resume,
  storageError,
} = useMinesweeper('beginner', {
  persist: `gridplay.${slot}`,
  pauseWhenHidden: true,
  onEnd: (): void => void (hadSeenMines.value = credit.noteShown(game.value)),
})
const isReviewing = shallowRef(false)
const showsOdds = usePreference('heat-map', [true, false], false)

const odds = computed(() => (showsOdds.value && state.value.status === 'playing' ? game.value.probabilities() : null))
const notices = useNotice(state)
const { isLaying, whenLaid } = useLaying(game, notices.reportError)
const { hint, askHint, isPlaying, stepMs, start, stop, finish } = useCoach(game, { notices, whenLaid, help })
const { elapsed, putAside, bringBack, canBringBack } = useLastGame(`${slot}.earlier-ms`, game, clock, credit)
const ask = useQuestion()

const stats = computed(() => game.value.stats())
// For a game that comes finished from the store.
watch(stats, (figures) => figures && credit.noteShown(game.value))
const link = computed(() => boardLink(game.value))
const boardOptions = computed(() => {
  const { rows, cols, mines, noGuess } = game.value.options
  return { rows, cols, mines, noGuess }
})

const isUnderWay = () => !stats.value && (state.value.status === 'playing' || state.value.canRedo)
const replace = useReplaceGame(begin, () => (isUnderWay() ? ui.value.abandon : null))

function begin(next: Minesweeper) {
  putAside()
  game.value = next
  if (!next.startCell) isFlagging.value = false
}

onMounted(() => shared && link.value !== boardLink(shared) && begin(shared))

function moved(_: Move, result: BoardResult) {
  if (result.ok && help.value === 'latest') help.value = 'earlier'
}

function retry() {
  const again = game.value.clone()
  again.restart()
  void replace(again)
}

// Not `reset()`, which would lay an imported board's mines again.
const newGame = () => replace(new Minesweeper(boardOptions.value))
const undo = () => (canBringBack.value ? bringBack() : game.value.undo())
const askToFinish = async () => (!isUnderWay() || (await ask(words.value.finishQuestion))) && finish()

const tools = computed<Tool[]>(() => [
  flagTool(),
  { icon: 'undo', label: ui.value.undo, key: 'u', isOff: !state.value.canUndo && !canBringBack.value, run: undo },
  { icon: 'redo', label: ui.value.redo, key: 'r', isOff: !state.value.canRedo, run: () => game.value.redo() },
  stats.value ? reviewTool(() => (isReviewing.value = true)) : hintTool(askHint),
  { icon: 'restart', label: words.value.retry, isOff: !state.value.canUndo, run: retry },
  ...(shared ? [] : [{ icon: 'plus' as const, label: words.value.newGame, isPrimary: !!stats.value, run: newGame }]),
])

const caveat = computed(() => {
  if (help.value !== 'none') return words.value.solversFigures
  return hadSeenMines.value ? words.value.repeatsFigures : ''
})

const status = computed(() => {
  if (isLaying.value) return words.value.laying
  if (notices.notice.value) return notices.notice.value
  if (hint.value) return explainHint(hint.value, language.value)
  const story = { help: help.value, hadSeenMines: hadSeenMines.value, isImported: game.value.seed === null }
  return ui.value.sentences(describeProgress(state.value, story), canBringBack.value ? words.value.wayBack : '')
})
</script>

<template>
  <MinesweeperReview v-if="isReviewing" :game="game" @close="isReviewing = false" />
  <GameLayout v-else v-bind="ui.games.minesweeper" :status="status" :tools="tools" :is-paused="paused">
    <template #scores>
      <MineCounters :mines-left="state.minesLeft">
        <GameClock
          :elapsed="elapsed"
          :is-paused="paused"
          :can-pause="state.status === 'playing'"
          @pause="(stop(), pause())"
          @resume="resume"
        />
      </MineCounters>
    </template>

    <MinesweeperBoard
      :game="game"
      :flag-mode="isFlagging"
      :question-marks="usesQuestionMarks"
      :view-only="isLaying"
      :hint="hint"
      :odds="odds"
      quiet
      @move="moved"
    />

    <template #panel>
      <StorageNotice :error="storageError" />
      <MineStatistics
        v-if="stats"
        :stats="stats"
        :has-won="state.status === 'won'"
        :caveat="caveat"
        :elapsed="elapsed"
      />
      <section v-if="shared" class="card">
        <h2>{{ words.shared }}</h2>
        <p class="note">{{ words.sharedNote }}</p>
        <a class="button" href="#/minesweeper">{{ words.backToOwn }}</a>
      </section>
      <MineSettings v-else :game="game" :replace="replace" />
      <SolverCard
        v-model:shows-odds="showsOdds"
        v-model:step-ms="stepMs"
        :is-over="!!stats"
        :is-playing="isPlaying"
        :is-estimate="odds?.exact === false"
        @start="start"
        @stop="stop"
        @finish="askToFinish"
      />
      <PlayOnline :room="{ game: 'minesweeper', options: boardOptions }" />
      <section class="card">
        <h2>{{ words.share }}</h2>
        <CopyLink v-if="link" :link="link" :label="words.linkToBoard" />
        <p v-else-if="game.seed !== null" class="note">{{ words.linkLater }}</p>
        <BoardFiles v-if="!shared" :game="game" @open="replace" />
      </section>
      <ControlsHelp :controls="words.controls" />
    </template>
  </GameLayout>
</template>
