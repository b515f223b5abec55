<script setup lang="ts">
import type { InARow } from 'gridplay'
import { type BoardMark, InARowBoard } from 'gridplay/boards'
import type { GameRecord, RecordNode } from 'gridplay/records'
import { computed, onMounted, shallowRef, useTemplateRef, watch } from 'vue'
import { useLook } from '../in-a-row/look'
import AppButton from '../ui/AppButton.vue'
import GameLayout from '../ui/GameLayout.vue'
import type { Tool } from '../ui/tools'
import { ui } from '../ui/words'
import { lineOf, type Place } from './place'
import RecordCard from './RecordCard.vue'
import RecordPlayers from './RecordPlayers.vue'
import { words } from './words'

const { original, record } = defineProps<{ original: InARow; record: GameRecord }>()
const place = defineModel<Place>({ required: true })
const emit = defineEmits<{ play: [position: InARow]; close: [] }>()

const position = original.clone()
const look = useLook(() => position)
const line = computed(() => lineOf(record.root, place.value.turns))
const depth = computed({
  get: () => Math.min(place.value.depth, line.value.length - 1),
  set: (to) => (place.value = { ...place.value, depth: to }),
})
const node = computed(() => line.value[depth.value] ?? record.root)

/** Whether the board shows the node. It stays at the last position before one that the rules refuse. */
const isShown = shallowRef(true)
function show() {
  const makes = ({ move, pass, unplayable }: RecordNode) =>
    !unplayable && (move ? position.play(move.row, move.col).ok : !pass || (position.allowsPass && position.pass().ok))
  position.goTo(0)
  isShown.value = line.value.slice(0, depth.value + 1).every(makes)
}
watch(node, show, { immediate: true })

const nameOf = ({ move, pass }: RecordNode) =>
  move ? look.value.moveName(move) : pass ? words.value.pass : words.value.noMove
const variations = computed(() =>
  node.value.children.length < 2 ? [] : node.value.children.map((child, at) => ({ child, sign: `${at + 1}` })),
)
const marks = computed(() =>
  variations.value.flatMap(({ child: { move }, sign }): BoardMark[] =>
    move && isShown.value ? [{ ...move, text: sign, label: words.value.variation(sign) }] : [],
  ),
)

function take(turn: number) {
  const turns = Array.from({ length: depth.value }, (_, at) => place.value.turns[at] ?? 0)
  place.value = { turns: [...turns, turn], depth: depth.value + 1 }
}

/** A press on the point of a next move takes that way. */
function takePressed({ target }: Event) {
  const { row, col } = (target as Element).closest<HTMLElement>('[data-row]')?.dataset ?? {}
  const turn = node.value.children.findIndex(({ move }) => move && `${move.row},${move.col}` === `${row},${col}`)
  if (turn >= 0) take(turn)
}

const slider = useTemplateRef('slider')
onMounted(() => slider.value?.focus({ preventScroll: true }))

const status = computed(() => {
  const [say, played] = [words.value, line.value.slice(0, depth.value + 1).filter(({ move, pass }) => move ?? pass)]
  if (!isShown.value) return say.unplayable
  const [last, step] = [played.at(-1), position.history()[played.length - 1]]
  return ui.value.sentences(
    last ? say.move(played.length, look.value.sideName(step?.player ?? 1), nameOf(last)) : say.start,
    place.value.turns.slice(0, depth.value).some(Boolean) ? say.inVariation : '',
    variations.value.length > 0 ? say.ways(variations.value.length) : '',
    node.value.comment ? say.hasComment : '',
  )
})

const tools = computed<Tool[]>(() => [
  { icon: 'back', label: words.value.previous, key: 'arrowleft', isOff: depth.value === 0, run: () => depth.value-- },
  {
    icon: 'forward',
    label: words.value.next,
    key: 'arrowright',
    isOff: node.value.children.length === 0,
    run: () => depth.value++,
  },
  { icon: 'play', label: words.value.playOn, isOff: !isShown.value, isExit: true, run: () => emit('play', position) },
  { icon: 'check', label: words.value.done, key: 'escape', isPrimary: true, isExit: true, run: () => emit('close') },
])
</script>

<template>
  <GameLayout :title="words.fromFile" :rule="words.browseRule" :status="status" :tools="tools" @back="emit('close')">
    <template #scores><RecordPlayers :info="record.info" :look="look" :starter="position.state.starter" /></template>
    <InARowBoard :game="position" :marks="marks" view-only quiet @click="takePressed" />
    <template #panel>
      <RecordCard :info="record.info" :comment="node.comment">
        <input
          ref="slider"
          v-model.number="depth"
          type="range"
          :max="line.length - 1"
          :aria-label="words.position"
          :aria-valuetext="status"
        />
        <div v-if="variations.length" class="spread" role="group" :aria-label="words.variations">
          <AppButton v-for="({ child, sign }, at) in variations" :key="at" @click="take(at)">
            {{ sign }}: {{ nameOf(child) }}
          </AppButton>
        </div>
      </RecordCard>
    </template>
  </GameLayout>
</template>

<style scoped>
input {
  margin: 0;
  accent-color: var(--accent);
}
</style>
