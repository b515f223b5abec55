<script setup lang="ts">
import type { Level } from 'gridplay'
import { computed } from 'vue'
import SegmentedControl from '../ui/SegmentedControl.vue'
import { LEVELS } from './levels'
import { words } from './words'

const level = defineModel<Level>({ required: true })
const choices = computed(() => LEVELS.map((value) => ({ value, text: words.value.levels[value] })))
</script>

<template>
  <SegmentedControl v-model="level" :label="words.level" :choices="choices" />
</template>
