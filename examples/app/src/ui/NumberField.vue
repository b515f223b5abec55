<script setup lang="ts">
defineProps<{ label: string; min: number; max: number }>()
const value = defineModel<number>({ required: true })
</script>

<template>
  <label>
    <span class="note">{{ label }}</span>
    <input v-model.number="value" class="field" type="number" inputmode="numeric" :min="min" :max="max" required />
  </label>
</template>
