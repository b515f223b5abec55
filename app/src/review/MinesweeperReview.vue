<script setup lang="ts">
import type { Minesweeper } from 'gridplay'
import { computed, ref, type Ref } from 'vue'
import CellMark from '../board/CellMark.vue'
import MineBoard from '../minesweeper/MineBoard.vue'
import { words as fieldWords } from '../minesweeper/words'
import { percent } from '../ui/figures'
import { ui } from '../ui/words'
import { useReview, type Moment } from './review'
import ReviewLayout from './ReviewLayout.vue'
import { words } from './words'

const { game } = defineProps<{ game: Minesweeper; news?: string }>()

const position = ref(game.clone()) as Ref<Minesweeper>
const { entries, index, entry, excuse } = useReview(position.value, {
  isPlayed(cell) {
    const { cells, cols } = position.value.state
    const kind = cells[Math.floor(cell / cols)]?.[cell % cols]?.kind
    return kind === 'open' || kind === 'exploded'
  },
  shows: 'before',
})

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
    <MineBoard
      :state="position.state"
      :landmark="entry"
      :companion="entry?.verdict === 'needless-guess' ? entry.best : null"
    >
      <CellMark v-if="entry" class="clicked" :class="entry.verdict" :at="entry">
        {{ { certain: '', 'forced-guess': '?', 'needless-guess': '??' }[entry.verdict] }}
      </CellMark>
      <CellMark v-if="entry?.verdict === 'needless-guess'" class="safe" :at="entry.best">✓</CellMark>
    </MineBoard>
  </ReviewLayout>
</template>

<style scoped>
.clicked,
.safe {
  border: 3px solid #fff;
  border-radius: 22%;
  box-shadow: 0 0 0 2px #17282c;
  color: #17282c;
  font-size: calc(var(--cell) * 0.45);
  font-weight: 800;
  line-height: 1;
}

.forced-guess {
  background: var(--saffron);
}

.needless-guess {
  background: #ffa48f;
}

.safe {
  background: #7fe09a;
}
</style>
