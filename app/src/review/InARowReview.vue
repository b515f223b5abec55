<script setup lang="ts">
import type { InARow, InARowReviewedMove } from 'gridplay'
import { type BoardMark, InARowBoard } from 'gridplay/boards'
import { computed } from 'vue'
import { useLook } from '../in-a-row/look'
import { percent } from '../ui/figures'
import { ui } from '../ui/words'
import { useReview, type Moment } from './review'
import ReviewLayout from './ReviewLayout.vue'
import { words } from './words'

const { game } = defineProps<{ game: InARow; news?: string }>()

const position = game.clone()
const look = useLook(() => position)
const { entries, index, entry, excuse } = useReview(position, { kinds: ['play'], shows: 'after' })

const MARKS = { best: null, good: null, inaccuracy: 'doubt', blunder: 'mistake' } as const

function commentOn({ move, player, best, before, after, verdict }: InARowReviewedMove, at: number): string {
  const { played, verdicts, better } = words.value
  const { sideName, moveName } = look.value
  return ui.value.sentences(
    played(at + 1, sideName(player), moveName(move)),
    verdicts[verdict],
    MARKS[verdict] ? better(moveName(best), percent(before), percent(after)) : '',
  )
}

const moments = computed(() =>
  entries.value.map((judged, at): Moment => ({
    height: judged.player === 1 ? judged.after : 1 - judged.after,
    mark: MARKS[judged.verdict],
    comment: commentOn(judged, at),
  })),
)

const flawed = computed(() => (entry.value && MARKS[entry.value.verdict] ? entry.value : null))
const marks = computed<BoardMark[]>(() => {
  if (!flawed.value) return []
  const { move, best, verdict } = flawed.value
  return [
    { ...move, text: verdict === 'blunder' ? '??' : '?', tone: 'bad', label: words.value.verdicts[verdict] },
    { ...best, text: '✓', tone: 'good', label: words.value.verdicts.best },
  ]
})
</script>

<template>
  <ReviewLayout
    v-model="index"
    :moments="moments"
    :rule="words.duelRule(look.sideName(1))"
    :excuse="excuse"
    :news="news"
  >
    <InARowBoard :game="position" :marks="marks" view-only quiet />
  </ReviewLayout>
</template>
