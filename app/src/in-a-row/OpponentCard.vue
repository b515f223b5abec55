<script setup lang="ts">
import type { Level, Player } from 'gridplay'
import type { Look } from 'gridplay/boards'
import { computed } from 'vue'
import AppButton from '../ui/AppButton.vue'
import { useQuestion } from '../ui/question'
import SegmentedControl from '../ui/SegmentedControl.vue'
import LevelChoice from './LevelChoice.vue'
import { otherPlayer } from './look'
import { words } from './words'

const { look, starter, hasOpening } = defineProps<{
  look: Look
  starter: Player
  hasOpening: boolean
  hasScore: boolean
}>()
const emit = defineEmits<{ resetScore: [] }>()
const opponent = defineModel<'computer' | 'person'>('opponent', { required: true })
const level = defineModel<Level>('level', { required: true })
const side = defineModel<Player>('side', { required: true })

const opponents = computed(() => [
  { value: 'computer' as const, text: words.value.computer },
  { value: 'person' as const, text: words.value.twoPlayers },
])
const sides = computed(() => [
  { value: starter, text: hasOpening ? words.value.opener : words.value.first(look.sideName(starter)) },
  {
    value: otherPlayer(starter),
    text: hasOpening ? words.value.chooser : words.value.second(look.sideName(otherPlayer(starter))),
  },
])

const ask = useQuestion()
const resetScore = async () => (await ask(words.value.resetQuestion)) && emit('resetScore')
</script>

<template>
  <section class="card">
    <h2>{{ words.opponent }}</h2>
    <SegmentedControl v-model="opponent" :label="words.opponent" :choices="opponents" />
    <template v-if="opponent === 'computer'">
      <LevelChoice v-model="level" />
      <SegmentedControl v-model="side" :label="words.youPlay" :choices="sides" />
    </template>
    <AppButton :is-off="!hasScore" @click="resetScore">{{ words.resetScore }}</AppButton>
  </section>
</template>
