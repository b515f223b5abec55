<script setup lang="ts">
import type { Candidate, InARow } from 'gridplay'
import type { Look } from 'gridplay/boards'
import { describeProspect } from './evaluation'
import GamePiece from './GamePiece.vue'
import { ownersAhead } from './owners'
import { words } from './words'

const REPLIES_SHOWN = 2

const { game } = defineProps<{ candidates: readonly Candidate[]; look: Look; game: InARow }>()

function repliesIn({ line }: Candidate) {
  const shown = line.slice(0, REPLIES_SHOWN + 1)
  return ownersAhead(game, shown)
    .map((player, ply) => ({ player, move: shown[ply]! }))
    .slice(1)
}
</script>

<template>
  <ol :aria-label="words.bestMoves">
    <li v-for="(candidate, rank) in candidates" :key="rank">
      <p>
        <b>{{ words.candidate(rank + 1, look.moveName(candidate.move)) }}</b> {{ describeProspect(candidate) }}
      </p>
      <p v-if="candidate.line.length > 1" class="note">
        {{ words.expected }}
        <span v-for="({ move, player }, ply) in repliesIn(candidate)" :key="ply">
          <GamePiece role="img" :aria-label="look.sideName(player)" :player="player" :look="look" />
          {{ look.moveName(move) }}{{ ' ' }}
        </span>
      </p>
    </li>
  </ol>
  <p class="note">{{ words.bestPlayNote }}</p>
</template>

<style scoped>
/* Always room for three, so that nothing below moves while the search runs. */
ol {
  display: grid;
  grid-template: repeat(3, 2.5rem) / minmax(0, 1fr);
  margin: 0;
  padding: 0;
  font-size: 0.8125rem;
  list-style: none;
}

li p {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

span {
  margin-left: 0.3rem;
}
</style>
