<script setup lang="ts">
import type { Level } from 'gridplay'
import { computed } from 'vue'
import { words as boardWords } from '../in-a-row/words'
import { usePreference } from '../preference'
import AppButton from '../ui/AppButton.vue'
import SegmentedControl from '../ui/SegmentedControl.vue'
import { words } from './words'

defineEmits<{ seat: [level: Level] }>()

const LEVELS = [1, 2, 3, 4, 5] as const
const level = usePreference('online.level', LEVELS, 2)
const levels = computed(() => LEVELS.map((value) => ({ value, text: boardWords.value.levels[value] })))
</script>

<template>
  <SegmentedControl v-model="level" :label="boardWords.level" :choices="levels" />
  <AppButton data-single @click="$emit('seat', level)">{{ words.playComputer }}</AppButton>
</template>
