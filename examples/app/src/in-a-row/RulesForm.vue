<script setup lang="ts">
import { InARow } from 'gridplay'
import { reactive, shallowRef, watch } from 'vue'
import { MAX_SIDE } from '../board/limits'
import NumberField from '../ui/NumberField.vue'
import ToggleSwitch from '../ui/ToggleSwitch.vue'

const game = defineModel<InARow>({ required: true })
const draft = reactive({ ...game.value.options })
const problem = shallowRef('')
watch(game, ({ options }) => Object.assign(draft, options))

function start() {
  try {
    game.value = new InARow(draft)
    problem.value = ''
  } catch (error) {
    problem.value = (error as Error).message
  }
}
</script>

<template>
  <form class="card" @submit.prevent="start">
    <h2>Rules</h2>
    <div class="spread">
      <NumberField v-model="draft.rows" label="Rows" :min="1" :max="MAX_SIDE" />
      <NumberField v-model="draft.cols" label="Columns" :min="1" :max="MAX_SIDE" />
      <NumberField v-model="draft.winLength" label="Line to win" :min="1" :max="MAX_SIDE" />
    </div>
    <ToggleSwitch v-model="draft.gravity" label="Gravity" />
    <ToggleSwitch
      :model-value="draft.overline === 'wins'"
      label="Longer lines win too"
      @update:model-value="draft.overline = $event ? 'wins' : 'ignored'"
    />
    <button class="button">Start with these rules</button>
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
  </form>
</template>
