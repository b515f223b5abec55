<script setup lang="ts">
import type { Minesweeper } from 'gridplay'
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

const MARKS = { certain: null, 'forced-guess': 'doubt', 'needless-guess': 'mistake' } as const

const moments = computed(() =>
  entries.value.map((click, at): Moment => {
    const { place } = fieldWords.value
    const { sentences } = ui.value
    const say = words.value
    const risk = percent(click.mineProbability)
    const judgement = {
      certain: say.certain,
      'forced-guess': risk === 100 ? say.certainMine : say.forcedGuess(risk),
      'needless-guess': sentences(
        risk === 100 ? say.certainMine : say.needlessGuess(risk),
        say.wasSafe(place(click.best)),
      ),
    }[click.verdict]
    return {
      height: click.mineProbability,
      mark: MARKS[click.verdict],
      comment: sentences(say.click(at + 1, place(click)), judgement),
    }
  }),
)

const SIGNS = {
  certain: {},
  'forced-guess': { text: '?', tone: 'doubt' },
  'needless-guess': { text: '??', tone: 'bad' },
} as const

const marks = computed<BoardMark[]>(() => {
  if (!entry.value) return []
  const { row, col, verdict, best } = entry.value
  const clicked = { row, col, label: words.value.clicked, ...SIGNS[verdict] }
  return verdict === 'needless-guess'
    ? [clicked, { ...best, text: '✓', tone: 'good', label: words.value.safe }]
    : [clicked]
})

const countOf = (mark: Moment['mark']) => moments.value.filter((moment) => moment.mark === mark).length
</script>

<template>
  <ReviewLayout
    v-model="index"
    :moments="moments"
    :rule="words.fieldRule"
    :excuse="excuse"
    :news="news"
    :summary="words.guesses(countOf('doubt'), countOf('mistake'))"
  >
    <MinesweeperBoard :game="position" :marks="marks" view-only quiet />
  </ReviewLayout>
</template>
