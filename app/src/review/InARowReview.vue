<script setup lang="ts">
import type { InARow, InARowReviewedMove } from 'gridplay'
import { computed, ref, type Ref } from 'vue'
import type { Badge } from '../in-a-row/badge'
import { lookOf } from '../in-a-row/look'
import PieceBoard from '../in-a-row/PieceBoard.vue'
import { percent } from '../ui/figures'
import { ui } from '../ui/words'
import { useReview, type Moment } from './review'
import ReviewLayout from './ReviewLayout.vue'
import { words } from './words'

const { game } = defineProps<{ game: InARow; news?: string }>()

const position = ref(game.clone()) as Ref<InARow>
const look = lookOf(game.options, game.state.starter)
const { entries, index, entry, excuse } = useReview(position.value, { isPlayed: () => true, shows: 'after' })

const MARKS = { best: null, good: null, inaccuracy: 'doubt', blunder: 'mistake' } as const

function commentOn({ move, player, best, before, after, verdict }: InARowReviewedMove, at: number): string {
  const { played, verdicts, better } = words.value
  return ui.value.sentences(
    played(at + 1, look.sideName(player), look.moveName(move)),
    verdicts[verdict],
    MARKS[verdict] ? better(look.moveName(best), percent(before), percent(after)) : '',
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
const badges = computed<Badge[]>(() => {
  if (!flawed.value) return []
  const { move, best, verdict } = flawed.value
  return [
    { at: move, text: verdict === 'blunder' ? '??' : '?', tone: 'bad', remark: words.value.verdicts[verdict] },
    { at: best, text: '✓', tone: 'best', remark: words.value.verdicts.best },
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
    <PieceBoard :state="position.state" :game="position" :look="look" :badges="badges" />
  </ReviewLayout>
</template>
