<script setup lang="ts">
import { nextTick } from 'vue'

defineProps<{ label: string; note?: string }>()
const isOn = defineModel<boolean>({ required: true })

/** The owner may ask before it takes the change. Until then the switch stays. */
async function toggle({ target }: Event) {
  isOn.value = !isOn.value
  await nextTick()
  ;(target as HTMLInputElement).checked = isOn.value
}
</script>

<template>
  <label>
    <span>
      <b>{{ label }}</b>
      <span v-if="note" class="note">{{ note }}</span>
    </span>
    <input type="checkbox" role="switch" :checked="isOn" @change="toggle" />
  </label>
</template>

<style scoped>
label {
  display: flex;
  gap: 0.75rem;
  align-items: center;
  justify-content: space-between;
  cursor: pointer;
}

b {
  display: block;
  font-weight: 600;
}

input {
  flex: none;
  width: 2.75rem;
  height: 1.6rem;
  margin: 0;
  border-radius: 1rem;
  background: radial-gradient(circle closest-side, var(--card) 74%, transparent 80%) left / 1.6rem no-repeat;
  background-color: color-mix(in srgb, var(--muted) 65%, var(--card));
  appearance: none;
  cursor: inherit;
  transition: background 150ms;
}

input:checked {
  background-color: var(--accent);
  background-position: right;
}

@media (forced-colors: active) {
  input {
    appearance: auto;
  }
}
</style>
