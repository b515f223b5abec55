<script setup lang="ts">
import { computed } from 'vue'
import AppButton from '../ui/AppButton.vue'
import SegmentedControl from '../ui/SegmentedControl.vue'
import ToggleSwitch from '../ui/ToggleSwitch.vue'
import { words } from './words'

defineProps<{ isOver: boolean; isPlaying: boolean; isEstimate: boolean }>()
defineEmits<{ start: []; stop: []; finish: [] }>()
const showsOdds = defineModel<boolean>('showsOdds', { required: true })
const stepMs = defineModel<number>('stepMs', { required: true })

const speeds = computed(() => [
  { value: 1800, text: words.value.speeds.slow },
  { value: 700, text: words.value.speeds.steady },
  { value: 60, text: words.value.speeds.fast },
])
</script>

<template>
  <section class="card">
    <h2>{{ words.solver }}</h2>
    <ToggleSwitch v-model="showsOdds" :label="words.heatMap" :note="isEstimate ? words.estimates : words.heatMapNote" />
    <div class="spread">
      <AppButton
        :icon="isPlaying ? 'pause' : 'play'"
        :is-off="isOver"
        @click="isPlaying ? $emit('stop') : $emit('start')"
      >
        {{ isPlaying ? words.stop : words.watch }}
      </AppButton>
      <AppButton icon="finish" :is-off="isOver" @click="$emit('finish')">{{ words.finish }}</AppButton>
    </div>
    <SegmentedControl v-if="isPlaying" v-model="stepMs" :label="words.speed" :choices="speeds" />
  </section>
</template>
