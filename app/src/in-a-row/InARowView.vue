<script setup lang="ts">
import { InARow } from 'gridplay'
import { InARowBoard } from 'gridplay/boards'
import { useInARow } from 'gridplay/vue'
import { computed, shallowRef } from 'vue'
import PlayOnline from '../online/PlayOnline.vue'
import { CUSTOM, type InARowPage } from '../pages'
import { usePreference } from '../preference'
import { haveSameRules, nameRules, toPlayOn } from '../records/file-rules'
import { type OpenFile, useOpenFile } from '../records/open-file'
import { isAnnotated } from '../records/place'
import RecordFiles from '../records/RecordFiles.vue'
import RecordSummary from '../records/RecordSummary.vue'
import RecordView from '../records/RecordView.vue'
import { words as fileWords } from '../records/words'
import InARowReview from '../review/InARowReview.vue'
import { reviewTool } from '../review/tool'
import AppButton from '../ui/AppButton.vue'
import ControlsHelp from '../ui/ControlsHelp.vue'
import GameClock from '../ui/GameClock.vue'
import GameLayout from '../ui/GameLayout.vue'
import { useNotice } from '../ui/notice'
import { useReplaceGame } from '../ui/replace-game'
import StorageNotice from '../ui/StorageNotice.vue'
import ToggleSwitch from '../ui/ToggleSwitch.vue'
import { hintTool, type Tool } from '../ui/tools'
import { ui } from '../ui/words'
import CandidateList from './CandidateList.vue'
import { describePlay } from './commentary'
import { marksFor, useEvaluation } from './evaluation'
import EvaluationBar from './EvaluationBar.vue'
import { useHint } from './hint'
import { LEVELS } from './levels'
import { otherPlayer, useLook } from './look'
import MoveList from './MoveList.vue'
import OpeningChoices from './OpeningChoices.vue'
import OpponentCard from './OpponentCard.vue'
import { ownersOf } from './owners'
import { passTools } from './pass'
import RulesForm from './RulesForm.vue'
import ScoreBoard from './ScoreBoard.vue'
import { canSetUp, setUpFrom, useSetUp } from './set-up'
import SetUpView from './SetUpView.vue'
import { useTally } from './tally'
import { words } from './words'

const { page } = defineProps<{ page: InARowPage }>()

const opponent = usePreference(`${page.id}.opponent`, ['computer', 'person'], 'computer')
const level = usePreference(`${page.id}.level`, LEVELS, 2)
const side = usePreference(`${page.id}.side`, [1, 2], 1)
const showsCoach = usePreference(`${page.id}.verdicts`, [true, false], false)
const you = computed(() => (opponent.value === 'computer' ? side.value : null))
const isReviewing = shallowRef(false)
const setUp = useSetUp(`${page.id}.set-up`)
const { file, games, original, record, place, ...opened } = useOpenFile(`${page.id}.file`)
const isOnShow = computed(() => !isReviewing.value && !setUp.value && !(record.value && place.value))

const { game, state, elapsed, paused, pause, resume, storageError, thinking, computerError, canUndo, undo, redo } =
  useInARow(page.options, {
    persist: `gridplay.${page.id}`,
    pauseWhenHidden: true,
    onEnd: (ending) => onEnd(ending),
    computer: () =>
      you.value && isOnShow.value ? { player: otherPlayer(you.value), level: level.value, delayMs: 450 } : null,
  })

const look = useLook(() => game.value)
const { notice, wipe, reportError } = useNotice(state)
const { hint, isAsked, ask: askHint } = useHint(game, reportError)
const { balance, candidates } = useEvaluation(
  game,
  () => showsCoach.value && !thinking.value && !paused.value && isOnShow.value,
  reportError,
)
const { score, isYourWin, onEnd, closeRound, reset: resetScore } = useTally(`${page.id}.tally`, game, you)

const moves = computed(() => game.value.moves())
const isOver = computed(() => state.value.status !== 'playing')
const isYourTurn = computed(() => !isOver.value && (you.value ?? state.value.turn) === state.value.turn)
const isSetUp = computed(() => state.value.cells.flat().filter(Boolean).length > moves.value.length)
/** The page's own game, which a set-up or a file may have replaced. */
const plainRules = computed(() => (page === CUSTOM ? game.value.options : new InARow(page.options).options))
const hasSetUps = computed(() => canSetUp(plainRules.value))
const hasFileRules = computed(() => !haveSameRules(game.value.options, plainRules.value))
const fileRules = computed(() => (hasFileRules.value ? fileWords.value.fileRules(nameRules(game.value.options)) : ''))
const isPlain = computed(() => !isSetUp.value && !hasFileRules.value)

const hasMoves = () => !isOver.value && (canUndo.value || state.value.canRedo)

/** `from` is the file that the next game is of. */
function begin(next: InARow, from: OpenFile | null = null) {
  game.value = next
  opened.keep(from)
  closeRound()
}

const replace = useReplaceGame(begin, (_, from = null) => {
  const isAbandoned = (hasMoves() || (!isOver.value && isSetUp.value)) && !(from && from === file.value)
  return opened.questionBefore(game.value, from) ?? (isAbandoned ? ui.value.abandon : null)
})

/** A position from elsewhere is the player's to move in. */
function takeSide() {
  setUp.value = null
  if (!isOver.value) side.value = state.value.turn
}

const takeUp = async (position: InARow, from?: OpenFile | null) => (await replace(position, from)) && takeSide()

function showFile() {
  takeSide()
  if (record.value && isAnnotated(record.value)) place.value = { turns: [], depth: 0 }
  setTimeout(() => scrollTo(0, 0))
}

const open = async (read: InARow, from: OpenFile) => (await replace(toPlayOn(read), from)) && showFile()

function turnTo(index: number) {
  if (index === file.value?.index) return
  begin(...opened.turnedTo(index, game.value))
  showFile()
}

function playAgain() {
  const next = game.value.clone()
  next.restart()
  // A set-up may hold a line already, and a file's rules end with its game.
  const keepsSetUp = isSetUp.value && next.state.status === 'playing' && !hasFileRules.value
  void (keepsSetUp ? replace(next, file.value) : replace(new InARow(plainRules.value)))
}

const tools = computed<Tool[]>(() => [
  { icon: 'undo', label: words.value.undo, key: 'u', isOff: !canUndo.value, run: undo },
  { icon: 'redo', label: ui.value.redo, key: 'r', isOff: !state.value.canRedo, run: redo },
  isOver.value ? reviewTool(() => (isReviewing.value = true)) : hintTool(() => (wipe(), askHint()), !isYourTurn.value),
  ...passTools(game.value.allowsPass, isYourTurn.value, () => game.value.pass()),
  isOver.value
    ? { icon: 'restart', label: words.value.nextRound, isPrimary: true, run: playAgain }
    : { icon: 'restart', label: words.value.startOver, isOff: !hasMoves(), run: playAgain },
])

const status = computed(() => {
  const say = words.value
  if (computerError.value) return say.computerFailed
  if (notice.value) return notice.value
  if (hint.value === 'pass') return say.tryPass
  if (typeof hint.value === 'string') return say.tryChoice(say[hint.value])
  if (hint.value) return say.tryMove(look.value.moveName(hint.value))
  if (isAsked.value) return say.searching
  if (thinking.value) return say.thinking
  // Sides may have been changed since the round was won.
  const reader = isOver.value ? (isYourWin.value ? state.value.winner : null) : you.value
  return ui.value.sentences(fileRules.value, describePlay(state.value, look.value, reader))
})
</script>

<template>
  <InARowReview v-if="isReviewing" :game="game" @close="isReviewing = false" />
  <SetUpView v-else-if="setUp" v-model="setUp" @start="takeUp" @close="setUp = null" />
  <RecordView
    v-else-if="original && record && place"
    :key="`${file?.index} ${file?.data}`"
    v-model="place"
    :original="original"
    :record="record"
    @play="takeUp(toPlayOn($event), file)"
    @close="place = null"
  />
  <GameLayout
    v-else
    :title="ui.games[page.id].title"
    :rule="fileRules ? ui.sentences(fileRules, fileWords.fileRulesNote) : ui.games[page.id].rule"
    :status="status"
    :tools="tools"
    :is-paused="paused"
  >
    <template #scores>
      <ScoreBoard
        :state="state"
        :score="score"
        :look="look"
        :name-of="(player) => (you === null ? look.sideName(player) : player === you ? words.you : words.computer)"
        :thinking="thinking"
      >
        <template #clock>
          <GameClock
            :elapsed="elapsed"
            :is-paused="paused"
            :can-pause="!isOver && state.canUndo"
            @pause="pause"
            @resume="resume"
          />
        </template>
        <EvaluationBar v-if="showsCoach" :balance="balance" :look="look" />
      </ScoreBoard>
    </template>

    <InARowBoard :game="game" :hint="typeof hint === 'string' ? null : hint" :marks="marksFor(candidates)" quiet />

    <template v-if="isYourTurn && !paused && state.openingPhase === 'choosing'" #answers>
      <OpeningChoices :state="state" @choose="game[$event]()" />
    </template>

    <template #panel>
      <StorageNotice :error="storageError ?? opened.storageError.value" />
      <RecordSummary
        v-if="file && record"
        :game="game"
        :record="record"
        :games="games"
        @browse="place = $event"
        :index="file.index"
        @choose="turnTo"
      />
      <RulesForm v-if="page === CUSTOM" :rules="game.options" @start="replace" />
      <OpponentCard
        v-model:opponent="opponent"
        v-model:level="level"
        v-model:side="side"
        :look="look"
        :starter="state.openingPhase === undefined ? state.starter : game.options.firstPlayer"
        :has-opening="state.openingPhase !== undefined"
        :has-score="score.draws + score.wins[0] + score.wins[1] > 0"
        @reset-score="resetScore"
      />
      <div class="card">
        <ToggleSwitch v-model="showsCoach" :label="words.coach" :note="words.coachNote" />
        <CandidateList v-if="showsCoach" :candidates="candidates" :look="look" :game="game" />
      </div>
      <PlayOnline :room="{ game: 'in-a-row', options: plainRules }" />
      <section v-if="moves.length || hasSetUps" class="card">
        <h2>{{ words.position }}</h2>
        <div class="spread">
          <AppButton v-if="hasSetUps" icon="edit" @click="setUp = setUpFrom(game)">{{ words.setUp }}</AppButton>
          <RecordFiles
            v-if="page.id === 'gomoku' || page.id === 'renju' || page.id === 'caro'"
            :write="(format) => opened.write(game, format)"
            :preset="page.id"
            @open="open"
          />
        </div>
        <AppButton v-if="!isPlain" @click="replace(new InARow(plainRules))">{{ words.emptyBoard }}</AppButton>
        <MoveList v-if="moves.length" :moves="moves" :owners="ownersOf(game)" :look="look" />
      </section>
      <ControlsHelp :controls="words.controls" />
    </template>
  </GameLayout>
</template>
