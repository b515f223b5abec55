<script setup lang="ts">
import { Minesweeper } from 'gridplay'
import { computed, reactive, shallowRef, watch } from 'vue'
import { MAX_SIDE } from '../board/limits'
import NumberField from '../ui/NumberField.vue'
import SegmentedControl from '../ui/SegmentedControl.vue'
import ToggleSwitch from '../ui/ToggleSwitch.vue'

type Size = Pick<Minesweeper['options'], 'rows' | 'cols' | 'mines'>

const game = defineModel<Minesweeper>({ required: true })

const sizeOf = ({ rows, cols, mines }: Size): Size => ({ rows, cols, mines })
const PRESETS = (['beginner', 'intermediate', 'expert'] as const).map((value) => ({
  value,
  size: sizeOf(new Minesweeper(value).options),
}))
const CHOICES = [...PRESETS.map(({ value }) => value), 'custom'].map((value) => ({
  value,
  text: value.charAt(0).toUpperCase() + value.slice(1),
}))

const draft = reactive(sizeOf(game.value.options))
const isCustomizing = shallowRef(false)
const problem = shallowRef('')
watch(game, ({ options }) => Object.assign(draft, sizeOf(options)))

function start(size: Size, noGuess = game.value.options.noGuess) {
  try {
    game.value = new Minesweeper({ ...sizeOf(size), noGuess })
    problem.value = ''
  } catch (error) {
    problem.value = (error as Error).message
  }
}

const choice = computed({
  get() {
    const { rows, cols, mines } = game.value.options
    const preset = PRESETS.find(({ size }) => size.rows === rows && size.cols === cols && size.mines === mines)
    return preset && !isCustomizing.value ? preset.value : 'custom'
  },
  set(chosen: string) {
    const preset = PRESETS.find(({ value }) => value === chosen)
    isCustomizing.value = !preset
    if (preset) start(preset.size)
  },
})
</script>

<template>
  <section class="card">
    <h2>Board</h2>
    <SegmentedControl v-model="choice" label="Size" :choices="CHOICES" />
    <form v-if="choice === 'custom'" class="stack" @submit.prevent="start(draft)">
      <div class="spread">
        <NumberField v-model="draft.rows" label="Rows" :min="1" :max="MAX_SIDE" />
        <NumberField v-model="draft.cols" label="Columns" :min="1" :max="MAX_SIDE" />
        <NumberField v-model="draft.mines" label="Mines" :min="0" :max="MAX_SIDE ** 2" />
      </div>
      <button class="button">Start this board</button>
    </form>
    <ToggleSwitch
      :model-value="game.options.noGuess"
      label="No guessing"
      note="New boards that logic alone can clear"
      @update:model-value="start(game.options, $event)"
    />
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
  </section>
</template>
