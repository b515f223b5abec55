<script setup lang="ts">
import { Minesweeper } from 'gridplay'
import { computed, shallowRef, watch } from 'vue'
import { MAX_SIDE } from '../ui/limits'
import { useDraft } from '../ui/draft'
import DraftForm from '../ui/DraftForm.vue'
import NumberField from '../ui/NumberField.vue'
import SegmentedControl from '../ui/SegmentedControl.vue'
import ToggleSwitch from '../ui/ToggleSwitch.vue'
import { ui } from '../ui/words'
import { usesQuestionMarks } from './marking'
import { words } from './words'

type Size = Pick<Minesweeper['options'], 'rows' | 'cols' | 'mines'>

const { game, replace } = defineProps<{ game: Minesweeper; replace(next: Minesweeper): Promise<boolean> }>()

const SIZES = ['beginner', 'intermediate', 'expert', 'custom'] as const
const sizeOf = ({ rows, cols, mines }: Size): Size => ({ rows, cols, mines })
const PRESETS = SIZES.filter((name) => name !== 'custom').map((name) => ({
  name,
  size: sizeOf(new Minesweeper(name).options),
}))
const choices = computed(() => SIZES.map((value) => ({ value, text: words.value.sizes[value] })))

const isCustomizing = shallowRef(false)
const noGuessFailure = shallowRef<unknown>(null)
watch([() => game, isCustomizing], () => (noGuessFailure.value = null))

const create = (size: Size, noGuess = game.options.noGuess) => new Minesweeper({ ...sizeOf(size), noGuess })
const explain = (error: unknown) =>
  (error as { code?: string }).code === 'TOO_LARGE' ? words.value.tooLargeForNoGuess : words.value.tooManyMines

const played = computed(() => {
  const { rows, cols, mines } = game.options
  return PRESETS.find(({ size }) => size.rows === rows && size.cols === cols && size.mines === mines)
})
const draft = useDraft('custom-size', () => sizeOf(played.value ? { rows: 12, cols: 12, mines: 22 } : game.options))
const choice = computed(() => (played.value && !isCustomizing.value ? played.value.name : 'custom'))

async function choose(chosen: (typeof SIZES)[number]) {
  const preset = PRESETS.find(({ name }) => name === chosen)
  // Closing the form on the size that is being played starts nothing.
  if (!preset || preset === played.value || (await replace(create(preset.size)))) isCustomizing.value = !preset
}

function switchNoGuess(isOn: boolean) {
  try {
    void replace(create(game.options, isOn))
  } catch (error) {
    noGuessFailure.value = error
  }
}
</script>

<template>
  <section class="card">
    <h2>{{ words.board }}</h2>
    <SegmentedControl :model-value="choice" :label="words.size" :choices="choices" @update:model-value="choose" />
    <DraftForm
      v-if="choice === 'custom'"
      :draft="[draft, game.options]"
      :label="words.startBoard"
      :create="() => create(draft)"
      :explain="explain"
      @start="replace"
    >
      <div class="spread">
        <NumberField v-model="draft.rows" :label="ui.rows" :min="1" :max="MAX_SIDE" />
        <NumberField v-model="draft.cols" :label="ui.cols" :min="1" :max="MAX_SIDE" />
        <NumberField v-model="draft.mines" :label="words.mines" :min="0" :max="MAX_SIDE ** 2" />
      </div>
    </DraftForm>
    <ToggleSwitch
      :model-value="game.options.noGuess"
      :label="words.noGuess"
      :note="words.noGuessNote"
      @update:model-value="switchNoGuess"
    />
    <p v-if="noGuessFailure" class="problem" role="alert">{{ explain(noGuessFailure) }}</p>
    <ToggleSwitch v-model="usesQuestionMarks" :label="words.questionMarks" :note="words.questionMarksNote" />
  </section>
</template>
