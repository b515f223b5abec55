<script setup lang="ts">
import { computed, useId } from 'vue'
import { ui } from './words'

const { min, max } = defineProps<{ label: string; min: number; max: number }>()
const value = defineModel<number>({ required: true })

const problemId = useId()
const isValid = computed(() => Number.isInteger(value.value) && value.value >= min && value.value <= max)
</script>

<template>
  <div>
    <label>
      <span class="note">{{ label }}</span>
      <input
        v-model.number="value"
        class="field"
        type="number"
        inputmode="numeric"
        :min="min"
        :max="max"
        :aria-invalid="!isValid"
        :aria-describedby="problemId"
        required
      />
    </label>
    <p :id="problemId" :class="isValid ? 'note' : 'problem'">{{ ui.range(min, max) }}</p>
  </div>
</template>
