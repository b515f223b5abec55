<script setup lang="ts">
import { Minesweeper, type Move, type MoveResult } from 'gridplay'
import { useMinesweeper } from 'gridplay/vue'
import { computed, onMounted, shallowRef } from 'vue'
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
import type { Tool } from '../ui/tools'
import { ui } from '../ui/words'
import { boardLink } from './board-link'
import BoardFiles from './BoardFiles.vue'
import { useCoach } from './coach'
import { describeProgress } from './commentary'
import { useLastGame } from './last-game'
import { useLaying } from './laying'
import { explainHint } from './lesson'
import { flagTool, isFlagging } from './marking'
import MineBoard from './MineBoard.vue'
import MineCounters from './MineCounters.vue'
import MineSettings from './MineSettings.vue'
import MineStatistics from './MineStatistics.vue'
import { useOdds } from './odds'
import SolverCard from './SolverCard.vue'
import { words } from './words'

/** A board from a link. It has a save of its own, so that following a link never costs the player their game. */
const { shared } = defineProps<{ shared?: Minesweeper }>()

const slot = shared ? 'shared-board' : 'minesweeper'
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
})
const isReviewing = shallowRef(false)
const help = usePreference(`${slot}.help`, ['none', 'earlier', 'latest'], 'none')
const showsOdds = usePreference('heat-map', [true, false], false)

const odds = useOdds(game, showsOdds)
const notices = useNotice(state)
const { isLaying, whenLaid } = useLaying(game, notices.reportError)
const { hint, askHint, isPlaying, stepMs, start, stop, finish } = useCoach(game, { notices, whenLaid, help })
const { elapsed, putAside, bringBack, canBringBack } = useLastGame(`${slot}.earlier-ms`, game, clock, help)
const ask = useQuestion()

const stats = computed(() => game.value.stats())
const link = computed(() => boardLink(game.value))
const boardOptions = computed(() => {
  const { rows, cols, mines, noGuess } = game.value.options
  return { rows, cols, mines, noGuess }
})

const isUnderWay = () => !stats.value && (state.value.status === 'playing' || state.value.canRedo)
const replace = useReplaceGame(isUnderWay, begin)

function begin(next: Minesweeper) {
  putAside()
  game.value = next
  if (!next.startCell) isFlagging.value = false
}

onMounted(async () => {
  if (!shared || link.value === boardLink(shared)) return
  if (link.value && isUnderWay() && !(await ask(words.value.replaceShared))) return location.replace(link.value)
  begin(shared)
})

function moved(result: MoveResult) {
  notices.report(result)
  if (result.ok && help.value === 'latest') help.value = 'earlier'
}

const reveal = (at: Move) => whenLaid(at, () => moved(game.value.reveal(at.row, at.col)))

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
  stats.value
    ? reviewTool(() => (isReviewing.value = true))
    : { icon: 'hint', label: ui.value.hint, key: 'h', run: askHint },
  { icon: 'restart', label: words.value.retry, isOff: !state.value.canUndo, run: retry },
  ...(shared ? [] : [{ icon: 'plus' as const, label: words.value.newGame, isPrimary: !!stats.value, run: newGame }]),
])

const lesson = computed(() => hint.value && explainHint(hint.value, game.value))
const status = computed(() => {
  if (isLaying.value) return words.value.laying
  if (notices.notice.value) return notices.notice.value
  if (lesson.value) return lesson.value.text
  return ui.value.sentences(describeProgress(state.value, help.value), canBringBack.value ? words.value.wayBack : '')
})
</script>

<template>
  <MinesweeperReview v-if="isReviewing" :game="game" @close="isReviewing = false" />
  <GameLayout v-else v-bind="ui.games.minesweeper" :status="status" :tools="tools" :is-paused="paused" @resume="resume">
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

    <MineBoard
      :state="state"
      :hint="hint"
      :lesson="lesson"
      :is-watched="isPlaying"
      :odds="odds?.rows"
      @reveal="reveal"
      @chord="moved(game.chord($event.row, $event.col))"
      @mark="({ row, col }, mark) => moved(game.setMark(row, col, mark))"
      @remark="notices.tell"
    />

    <template #panel>
      <StorageNotice :error="storageError" />
      <MineStatistics
        v-if="stats"
        :stats="stats"
        :has-won="state.status === 'won'"
        :is-helped="help !== 'none'"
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
