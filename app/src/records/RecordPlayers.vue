<script setup lang="ts">
import type { Player } from 'gridplay'
import type { Look } from 'gridplay/boards'
import type { RecordInfo } from 'gridplay/records'
import { computed } from 'vue'
import GamePiece from '../in-a-row/GamePiece.vue'
import { otherPlayer } from '../in-a-row/look'

const { info, starter } = defineProps<{ info: RecordInfo; look: Look; starter: Player }>()

const players = computed(() => [
  { player: starter, name: info.black, rank: info.blackRank },
  { player: otherPlayer(starter), name: info.white, rank: info.whiteRank },
])
</script>

<template>
  <div class="players">
    <p v-for="{ player, name, rank } in players" :key="player">
      <GamePiece :player="player" :look="look" role="img" :aria-label="look.sideName(player)" />
      <span :title="name"
        ><bdi>{{ name ?? look.sideName(player) }}</bdi> <bdi class="note">{{ rank }}</bdi></span
      >
    </p>
  </div>
</template>

<style scoped>
.players {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.75rem;
  width: min(100%, 36rem);
}

p {
  display: flex;
  gap: 0.4rem;
  align-items: center;
  font-weight: 600;
}

.gp-piece {
  flex: none;
  width: 1.6rem;
}

span {
  display: -webkit-box;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
  font-size: 0.875rem;
  overflow: hidden;
  line-height: 1.2;
  overflow-wrap: anywhere;
}
</style>
