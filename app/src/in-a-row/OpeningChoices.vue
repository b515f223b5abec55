<script setup lang="ts">
import type { InARowState, OpeningChoice } from 'gridplay'
import AppButton from '../ui/AppButton.vue'
import { words } from './words'

/** Only the first choice can be deferred. */
const FIRST_CHOICE = 3

defineProps<{ state: InARowState }>()
defineEmits<{ choose: [choice: OpeningChoice] }>()
</script>

<template>
  <AppButton data-single @click="$emit('choose', 'swap')">{{ words.swap }}</AppButton>
  <AppButton v-if="state.moveCount === FIRST_CHOICE" data-single @click="$emit('choose', 'defer')">
    {{ words.defer }}
  </AppButton>
</template>
