<script setup lang="ts">
import type { Candidate, Player } from 'gridplay'
import type { Look } from 'gridplay/boards'
import { describeProspect } from './evaluation'
import GamePiece from './GamePiece.vue'
import { otherPlayer } from './look'
import { words } from './words'

const REPLIES_SHOWN = 2

const { turn } = defineProps<{ candidates: readonly Candidate[]; look: Look; turn: Player }>()

const replier = (ply: number) => (ply % 2 ? turn : otherPlayer(turn))
</script>

<template>
  <ol :aria-label="words.bestMoves">
    <li v-for="(candidate, rank) in candidates" :key="rank">
      <p>
        <b>{{ words.candidate(rank + 1, look.moveName(candidate.move)) }}</b> {{ describeProspect(candidate) }}
      </p>
      <p v-if="candidate.line.length > 1" class="note">
        {{ words.expected }}
        <span v-for="(move, ply) in candidate.line.slice(1, REPLIES_SHOWN + 1)" :key="ply">
          <GamePiece role="img" :aria-label="look.sideName(replier(ply))" :player="replier(ply)" :look="look" />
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
