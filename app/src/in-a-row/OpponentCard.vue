<script setup lang="ts">
import type { Level, Player } from 'gridplay'
import type { Look } from 'gridplay/boards'
import { computed } from 'vue'
import AppButton from '../ui/AppButton.vue'
import { useQuestion } from '../ui/question'
import SegmentedControl from '../ui/SegmentedControl.vue'
import { otherPlayer } from './look'
import { words } from './words'

const { look, starter } = defineProps<{ look: Look; starter: Player; hasScore: boolean }>()
const emit = defineEmits<{ resetScore: [] }>()
const opponent = defineModel<'computer' | 'person'>('opponent', { required: true })
const level = defineModel<Level>('level', { required: true })
const side = defineModel<Player>('side', { required: true })

const opponents = computed(() => [
  { value: 'computer' as const, text: words.value.computer },
  { value: 'person' as const, text: words.value.twoPlayers },
])
const levels = computed(() => ([1, 2, 3, 4, 5] as const).map((value) => ({ value, text: words.value.levels[value] })))
const sides = computed(() => [
  { value: starter, text: words.value.first(look.sideName(starter)) },
  { value: otherPlayer(starter), text: words.value.second(look.sideName(otherPlayer(starter))) },
])

const ask = useQuestion()
const resetScore = async () => (await ask(words.value.resetQuestion)) && emit('resetScore')
</script>

<template>
  <section class="card">
    <h2>{{ words.opponent }}</h2>
    <SegmentedControl v-model="opponent" :label="words.opponent" :choices="opponents" />
    <template v-if="opponent === 'computer'">
      <SegmentedControl v-model="level" :label="words.level" :choices="levels" />
      <SegmentedControl v-model="side" :label="words.youPlay" :choices="sides" />
    </template>
    <AppButton :is-off="!hasScore" @click="resetScore">{{ words.resetScore }}</AppButton>
  </section>
</template>
