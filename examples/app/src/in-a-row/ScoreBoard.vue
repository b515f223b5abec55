<script setup lang="ts">
import type { InARowState, Player } from 'gridplay'
import { computed } from 'vue'
import { countOf, formatTime } from '../ui/wording'
import GamePiece from './GamePiece.vue'
import type { Skin } from './skin'

const { state } = defineProps<{
  state: InARowState
  skin: Skin
  names: Record<Player, string>
  thinking?: boolean
  elapsed?: number
}>()

// The engine's score leaves out the round on the board; players expect to see it counted at once.
const winsOf = (player: Player) => state.score.wins[player === 1 ? 0 : 1] + Number(state.winner === player)
const draws = computed(() => state.score.draws + Number(state.status === 'draw'))
const active = computed(() => (state.status === 'playing' ? state.turn : state.winner))
</script>

<template>
  <div class="scores" role="group" aria-label="Score">
    <p
      v-for="player in [1, 2] as const"
      :key="player"
      class="side"
      :class="{ active: active === player, thinking: thinking && active === player }"
    >
      <GamePiece :player="player" :skin="skin" />
      <span>{{ names[player] }}</span>
      <b>{{ winsOf(player) }}</b>
    </p>
    <p class="between note">
      <b v-if="elapsed !== undefined" role="timer" aria-label="Time">{{ formatTime(elapsed) }}</b>
      <span>{{ countOf(draws, 'draw') }}</span>
    </p>
  </div>
</template>

<style scoped>
.scores {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
  gap: 0.4rem;
  width: min(100% - 0.5rem, 28rem);
}

.side {
  display: flex;
  gap: 0.35rem;
  align-items: center;
  height: 2.9rem;
  padding: 0 0.8rem 0 0.4rem;
  border: 1px solid var(--line);
  border-radius: 2rem;
  background: light-dark(var(--card), #26373c);
  font-weight: 600;
  transition: box-shadow 150ms;
}

.side svg {
  flex: none;
  width: 1.9rem;
}

.side span {
  flex: 1;
  overflow: hidden;
  text-overflow: ellipsis;
}

.side b {
  font-size: 1.35rem;
}

.active {
  border-color: var(--accent);
  box-shadow: 0 0 0 2px var(--accent);
}

.thinking svg {
  animation: ponder 500ms infinite alternate;
}

.between {
  display: grid;
  grid-area: 1 / 2;
  place-content: center;
  min-width: 3.4rem;
  line-height: 1.2;
  text-align: center;
}

.between b {
  color: var(--ink);
  font-size: 1rem;
}

@media (width < 28rem) {
  .side {
    gap: 0.25rem;
    padding-right: 0.6rem;
    font-size: 0.8125rem;
  }

  .side svg {
    width: 1.5rem;
  }
}

@keyframes ponder {
  to {
    scale: 0.7;
  }
}
</style>
