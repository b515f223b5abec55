<script setup lang="ts">
import type { InARow, InARowReviewedMove } from 'gridplay'
import { type BoardMark, InARowBoard } from 'gridplay/boards'
import { computed } from 'vue'
import { otherPlayer, useLook } from '../in-a-row/look'
import { ownersOf } from '../in-a-row/owners'
import { percent } from '../ui/figures'
import { ui } from '../ui/words'
import { useReview, type Moment } from './review'
import ReviewLayout from './ReviewLayout.vue'
import { words } from './words'

const { game } = defineProps<{ game: InARow; news?: string }>()

const position = game.clone()
const { winner } = position.state
const firstPass = position.history().findIndex(({ kind }) => kind === 'pass')
// The sides are named as they were at the end.
const [look, owners] = [useLook(() => game), ownersOf(position)]
const { entries, index, entry, excuse } = useReview(position, { kinds: ['play'], shows: 'after' })

const wasLost = ({ verdict, hastened }: InARowReviewedMove) => verdict === 'lost' || hastened

const MARKS = { best: null, good: null, lost: null, inaccuracy: 'slip', blunder: 'mistake' } as const

function markOf({ verdict, decisive, hastened }: InARowReviewedMove): Moment['mark'] {
  if (decisive) return 'mistake'
  return hastened ? 'slip' : MARKS[verdict]
}

/** The number of the move since which a lost move's player has been lost: 0 for the start, and none after a pass. */
function lostSince(at: number): number | undefined {
  if (firstPass >= 0 && firstPass <= at) return undefined
  const earlier = entries.value.slice(0, at)
  return 1 + earlier.findLastIndex((judged) => judged.player === entries.value[at]?.player && !wasLost(judged))
}

function judgementOn(judged: InARowReviewedMove, at: number): string[] {
  const { verdicts, decided, better, lost, longer } = words.value
  const { best, before, after, verdict, decisive, hastened } = judged
  const bestName = look.value.moveName(best)
  if (verdict === 'lost' || hastened) return [lost(before === 0, lostSince(at)), hastened ? longer(bestName) : '']
  return [
    decisive ? decided(verdict === 'blunder') : verdicts[verdict],
    markOf(judged) ? better(bestName, percent(before), percent(after)) : '',
  ]
}

const moments = computed(() =>
  entries.value.map((judged, at): Moment => ({
    height: judged.player === 1 ? judged.after : 1 - judged.after,
    mark: markOf(judged),
    isDecisive: judged.decisive,
    comment: ui.value.sentences(
      words.value.played(at + 1, look.value.sideName(owners[at]!), look.value.moveName(judged.move)),
      ...judgementOn(judged, at),
    ),
  })),
)

const summary = computed(() => {
  if (winner === null) return undefined
  const side = look.value.sideName(otherPlayer(winner))
  const decisive = entries.value.findIndex((judged) => judged.decisive)
  const own = entries.value.filter(({ player }) => player !== winner)
  if (decisive >= 0) return words.value.lostBy(side, decisive + 1)
  if (firstPass >= 0) return words.value.passes
  return own.length > 0 && own.every(wasLost) ? words.value.lostAtOnce(side) : undefined
})

const marks = computed<BoardMark[]>(() => {
  if (!entry.value || !markOf(entry.value)) return []
  const { move, best, verdict } = entry.value
  const { blunder, inaccuracy, best: label } = words.value.verdicts
  return [
    {
      ...move,
      tone: 'bad',
      ...(verdict === 'blunder' ? { text: '??', label: blunder } : { text: '?', label: inaccuracy }),
    },
    { ...best, text: '✓', tone: 'good', label },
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
    :summary="summary"
  >
    <InARowBoard :game="position" :marks="marks" view-only quiet />
  </ReviewLayout>
</template>
