<script setup lang="ts" generic="T extends string | number">
import { nextTick, useId, useTemplateRef } from 'vue'

defineProps<{ label: string; choices: readonly { value: T; text: string }[] }>()
const chosen = defineModel<T>({ required: true })
const name = useId()
const group = useTemplateRef('group')

/** The owner may ask before it takes a choice. Until then the earlier one shows. */
async function choose(value: T) {
  chosen.value = value
  await nextTick()
  for (const input of group.value?.querySelectorAll('input') ?? []) input.checked = input.value === `${chosen.value}`
}
</script>

<template>
  <div ref="group" class="segments" role="radiogroup" :aria-label="label">
    <label v-for="{ value, text } in choices" :key="value">
      <input type="radio" :name="name" :value="value" :checked="value === chosen" @change="choose(value)" />{{ text }}
    </label>
  </div>
</template>

<style scoped>
.segments {
  display: flex;
  flex-wrap: wrap;
  padding: 3px;
  border-radius: 0.75rem;
  background: var(--well);
}

label {
  position: relative;
  flex: auto;
  padding: 0.55rem 0.3rem;
  border-radius: 0.6rem;
  color: var(--muted);
  font-size: 0.8125rem;
  font-weight: 600;
  text-align: center;
}

label:has(:checked) {
  background: light-dark(var(--card), var(--line));
  box-shadow: 0 1px 3px #0003;
  color: var(--ink);
}

input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  margin: 0;
  border-radius: inherit;
  appearance: none;
  cursor: pointer;
}

@media (forced-colors: active) {
  input:checked {
    border: 2px solid;
  }
}
</style>
