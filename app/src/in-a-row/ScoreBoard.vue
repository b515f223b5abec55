<script setup lang="ts">
import type { InARowState, Player, Score } from 'gridplay'
import type { Look } from 'gridplay/boards'
import { computed } from 'vue'
import GamePiece from './GamePiece.vue'
import { words } from './words'

const { state } = defineProps<{
  state: InARowState
  score: Score
  look: Look
  nameOf(player: Player): string
  thinking?: boolean
}>()
defineSlots<{ clock?(): unknown; side?(props: { player: Player }): unknown; default?(): unknown }>()

const active = computed(() => (state.status === 'playing' ? state.turn : state.winner))
</script>

<template>
  <div class="scores" role="group" :aria-label="words.score">
    <p
      v-for="player in [1, 2] as const"
      :key="player"
      class="side"
      :class="{ active: active === player, thinking: thinking && active === player }"
    >
      <GamePiece :player="player" :look="look" />
      <span>{{ nameOf(player) }}<slot name="side" :player="player" /></span>
      <b>{{ score.wins[player - 1] }}</b>
    </p>
    <p class="between note">
      <span class="clock"><slot name="clock" /></span>
      <span>{{ words.draws(score.draws) }}</span>
    </p>
    <slot />
  </div>
</template>

<style scoped>
.scores {
  position: relative;
  display: grid;
  /* The sides are equal, unless a wide font makes one name need more. */
  grid-template-columns: 1fr auto 1fr;
  gap: 0.4rem;
  width: min(100%, 28rem);
  container-type: inline-size;
}

/* Makes room for the evaluation bar, which hangs below. */
.scores:has(> .prospects) {
  margin-bottom: 12px;
}

.side {
  display: flex;
  gap: 0.35rem;
  align-items: center;
  height: 2.5rem;
  padding: 0 0.8rem 0 0.4rem;
  border: 1px solid var(--line);
  border-radius: 2rem;
  background: light-dark(var(--card), #26373c);
  font-weight: 600;
  transition: box-shadow 150ms;
}

.side .gp-piece {
  flex: none;
  width: 1.9rem;
}

.side span {
  flex: 1;
  line-height: 1.15;
  white-space: nowrap;
}

.side b {
  font-size: 1.35rem;
}

.active {
  border-color: var(--accent);
  box-shadow: 0 0 0 2px var(--accent);
}

.thinking .gp-piece {
  animation: ponder 500ms infinite alternate;
}

.between {
  position: relative;
  display: grid;
  grid-area: 1 / 2;
  place-content: center;
  min-width: 3.4rem;
  line-height: 1.2;
  text-align: center;
}

.clock {
  display: flex;
  align-items: center;
  justify-content: center;
  color: var(--ink);
  font-size: 1rem;
}

@container (width < 26rem) {
  .side {
    gap: 0.25rem;
    padding-right: 0.6rem;
    font-size: 0.8125rem;
  }

  .side .gp-piece {
    width: 1.5rem;
  }
}

@container (width < 20rem) {
  .side {
    gap: 0.15rem;
    padding: 0 0.45rem 0 0.2rem;
    font-size: 0.75rem;
  }

  .side .gp-piece {
    width: 1.2rem;
  }

  .side b {
    font-size: 1.1rem;
  }
}

@keyframes ponder {
  to {
    scale: 0.7;
  }
}
</style>
