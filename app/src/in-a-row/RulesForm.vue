<script setup lang="ts">
import { InARow, type InARowSettings } from 'gridplay'
import { computed } from 'vue'
import { MAX_SIDE } from '../ui/limits'
import { useDraft } from '../ui/draft'
import DraftForm from '../ui/DraftForm.vue'
import NumberField from '../ui/NumberField.vue'
import ToggleSwitch from '../ui/ToggleSwitch.vue'
import { ui } from '../ui/words'
import { words } from './words'

const { rules } = defineProps<{ rules: InARowSettings }>()
defineEmits<{ start: [game: InARow] }>()

const fieldsOf = ({ rows, cols, winLength, gravity, overline }: InARowSettings) => ({
  rows,
  cols,
  winLength,
  gravity,
  overline,
})
const inForce = computed(() => JSON.stringify(fieldsOf(rules)))
const draft = useDraft('custom-rules', () => fieldsOf(rules))
</script>

<template>
  <section class="card">
    <h2>{{ words.rules }}</h2>
    <DraftForm
      :draft="draft"
      :label="words.startRules"
      :is-off="JSON.stringify(draft) === inForce"
      :create="() => new InARow(draft)"
      :explain="() => words.lineTooLong"
      @start="$emit('start', $event)"
    >
      <div class="spread">
        <NumberField v-model="draft.rows" :label="ui.rows" :min="1" :max="MAX_SIDE" />
        <NumberField v-model="draft.cols" :label="ui.cols" :min="1" :max="MAX_SIDE" />
        <NumberField v-model="draft.winLength" :label="words.lineToWin" :min="1" :max="MAX_SIDE" />
      </div>
      <ToggleSwitch v-model="draft.gravity" :label="words.gravity" />
      <ToggleSwitch
        :model-value="draft.overline === 'wins'"
        :label="words.longerLines"
        @update:model-value="draft.overline = $event ? 'wins' : 'ignored'"
      />
    </DraftForm>
  </section>
</template>
