<script setup lang="ts">
import type { Minesweeper, MinesweeperReviewedMove } from 'gridplay'
import { type BoardMark, MinesweeperBoard } from 'gridplay/boards'
import { computed } from 'vue'
import { words as fieldWords } from '../minesweeper/words'
import { percent } from '../ui/figures'
import { ui } from '../ui/words'
import { useReview, type Moment } from './review'
import ReviewLayout from './ReviewLayout.vue'
import { words } from './words'

const { game } = defineProps<{ game: Minesweeper; news?: string }>()

const position = game.clone()
const { entries, index, entry, excuse } = useReview(position, { kinds: ['reveal', 'chord'], shows: 'before' })

/** A forced guess is a mistake if its risk is this many points above the best one's. */
const POOR_GUESS = 5

const isPoor = (click: MinesweeperReviewedMove) =>
  percent(click.mineProbability) - percent(click.bestProbability) >= POOR_GUESS

function markOf(click: MinesweeperReviewedMove): Moment['mark'] {
  if (click.verdict === 'forced-guess') return isPoor(click) ? 'slip' : 'luck'
  return click.verdict === 'certain' ? null : 'mistake'
}

/** Whether the best move was safer, in whole percents. After a wrong flag, that is not the lesson. */
const hadSafer = (click: MinesweeperReviewedMove) =>
  click.wrongFlags.length === 0 && percent(click.bestProbability) < percent(click.mineProbability)

function riskOf(click: MinesweeperReviewedMove): string {
  const say = words.value
  const risk = percent(click.mineProbability)
  if (click.verdict === 'certain') return say.certain
  if (click.wrongFlags.length > 0) return say.wrongChord(click.wrongFlags.length)
  if (risk === 100) return say.certainMine
  if (click.action === 'chord') return say.riskyChord(risk)
  if (click.verdict === 'needless-guess') return say.needlessGuess(risk)
  return isPoor(click) ? say.poorGuess(risk) : say.fairGuess(risk)
}

function adviceOn(click: MinesweeperReviewedMove): string {
  if (!hadSafer(click)) return ''
  const best = fieldWords.value.place(click.best)
  return click.bestProbability === 0
    ? words.value.wasSafe(best)
    : words.value.wasSafer(best, percent(click.bestProbability))
}

const moments = computed(() =>
  entries.value.map((click, at): Moment => ({
    height: click.mineProbability,
    mark: markOf(click),
    isDecisive: click.exploded !== null,
    comment: ui.value.sentences(
      words.value.click(at + 1, fieldWords.value.place(click)),
      riskOf(click),
      adviceOn(click),
    ),
  })),
)

const SIGNS = {
  certain: {},
  'forced-guess': { text: '?', tone: 'doubt' },
  'needless-guess': { text: '??', tone: 'bad' },
} as const

const marks = computed<BoardMark[]>(() => {
  const click = entry.value
  if (!click) return []
  const { row, col, action, verdict, best, exploded, wrongFlags } = click
  const say = words.value
  // A chord is played on a number, which must stay legible.
  const all: BoardMark[] = [{ row, col, label: say.clicked, ...(action === 'reveal' && SIGNS[verdict]) }]
  for (const flag of wrongFlags) all.push({ ...flag, text: '✗', tone: 'bad', label: say.wrongFlag })
  if (exploded && action === 'chord') all.push({ ...exploded, text: '●', tone: 'bad', label: say.mine })
  if (hadSafer(click)) {
    all.push({ ...best, text: '✓', tone: 'good', label: verdict === 'needless-guess' ? say.safe : say.safer })
  }
  return all
})

const countOf = (wanted: MinesweeperReviewedMove['verdict']) =>
  entries.value.filter(({ verdict }) => verdict === wanted).length
</script>

<template>
  <ReviewLayout
    v-model="index"
    :moments="moments"
    :rule="words.fieldRule"
    :excuse="excuse"
    :news="news"
    :summary="words.guesses(countOf('forced-guess'), countOf('needless-guess'))"
  >
    <MinesweeperBoard :game="position" :marks="marks" view-only quiet />
  </ReviewLayout>
</template>
