<script setup lang="ts">
import type { Player } from 'gridplay'
import { computed } from 'vue'
import type { Look } from './look'

const { player, look } = defineProps<{ player: Player; look: Look }>()
const colour = computed(() => look.colourOf(player))
</script>

<template>
  <svg class="piece" :class="[look.skin, `player-${colour}`]" viewBox="0 0 40 40" aria-hidden="true">
    <template v-if="look.skin === 'pencil'">
      <path v-if="colour === 1" d="M11 11l18 18M29 11L11 29" pathLength="1" />
      <circle v-else cx="20" cy="20" r="10" pathLength="1" />
    </template>
    <template v-else-if="look.skin === 'goban'">
      <circle cx="20.6" cy="21.6" r="18" fill="#0004" />
      <circle cx="20" cy="20" r="18" fill="var(--body)" stroke="#8d9392" stroke-width="0.8" />
      <path d="M9 16a12 12 0 0 1 8-7.5" stroke="var(--detail)" />
    </template>
    <template v-else>
      <circle cx="20" cy="20" r="17" fill="var(--body)" />
      <!-- The two sides differ in shape as well as in colour. -->
      <circle v-if="colour === 1" cx="20" cy="20" r="10" stroke="var(--detail)" />
      <path v-else d="M20 11l9 9-9 9-9-9z" stroke="var(--detail)" />
    </template>
  </svg>
</template>

<style scoped>
.piece {
  fill: none;
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 2.5;
  pointer-events: none;
}

.player-1 {
  --body: var(--vermilion);
  --detail: #b3371f;
}

.player-2 {
  --body: var(--saffron);
  --detail: #c4860f;
}

.goban.player-1 {
  --body: #1b2326;
  --detail: #59666a;
}

.goban.player-2 {
  --body: #f3efe5;
  --detail: #fff;
}

.pencil {
  stroke: var(--body);
  stroke-width: 4;
}

.pencil.player-2 {
  --body: var(--accent);
}

.pencil > * {
  stroke-dasharray: 1.01;
  animation: draw 280ms ease-out;
}

@keyframes draw {
  from {
    stroke-dashoffset: 1;
  }
}
</style>
