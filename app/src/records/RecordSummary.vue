<script setup lang="ts">
import type { InARow } from 'gridplay'
import type { GameRecord } from 'gridplay/records'
import { computed, shallowRef } from 'vue'
import { useLook } from '../in-a-row/look'
import AppButton from '../ui/AppButton.vue'
import GameChoice from './GameChoice.vue'
import { commentAt, type Place, placeOf, stepsOf } from './place'
import RecordCard from './RecordCard.vue'
import RecordPlayers from './RecordPlayers.vue'
import { words } from './words'

/** `game` is the one on the board, and `games` are those of its file. */
const { game, record } = defineProps<{ game: InARow; record: GameRecord; games: readonly InARow[]; index: number }>()
defineEmits<{ browse: [place: Place]; choose: [index: number] }>()

const look = useLook(() => game)
const isChoosing = shallowRef(false)
const place = computed(() => placeOf(record.root, stepsOf(game)))
const comment = computed(() => place.value && commentAt(record.root, place.value))
</script>

<template>
  <RecordCard :info="record.info" :comment="comment">
    <RecordPlayers
      v-if="record.info.black || record.info.white"
      :info="record.info"
      :look="look"
      :starter="game.state.starter"
    />
    <div class="spread">
      <AppButton icon="forward" @click="$emit('browse', place ?? { turns: [], depth: 0 })">{{
        words.browse
      }}</AppButton>
      <AppButton v-if="games.length > 1" @click="isChoosing = true">{{ words.otherGames }}</AppButton>
    </div>
    <GameChoice
      :current="index"
      :games="isChoosing ? games : []"
      @choose="$emit('choose', $event)"
      @close="isChoosing = false"
    />
  </RecordCard>
</template>
