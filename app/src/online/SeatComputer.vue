<script setup lang="ts">
import type { Level } from 'gridplay'
import LevelChoice from '../in-a-row/LevelChoice.vue'
import { LEVELS } from '../in-a-row/levels'
import { usePreference } from '../preference'
import AppButton from '../ui/AppButton.vue'
import { words } from './words'

defineEmits<{ seat: [level: Level] }>()

const level = usePreference('online.level', LEVELS, 2)
</script>

<template>
  <LevelChoice v-model="level" />
  <AppButton data-single @click="$emit('seat', level)">{{ words.playComputer }}</AppButton>
</template>
