<script setup lang="ts">
import type { Hint, MinesweeperState, Move } from 'gridplay'
import { computed } from 'vue'
import BoardGrid from '../board/BoardGrid.vue'
import CellMark from '../board/CellMark.vue'
import MineRow from './MineRow.vue'

export type MineAction = 'reveal' | 'toggleFlag' | 'chord'

const { state, isFlagging, start } = defineProps<{
  state: MinesweeperState
  /** Swaps the two actions, for those who would rather tap than hold. */
  isFlagging: boolean
  hint?: Hint | null
  /** Whether the solver plays on by itself. */
  isWatched?: boolean
  odds?: readonly (readonly number[])[] | null
  /** The first click. It is marked when the same mines are played again. */
  start?: Move | null
}>()
const emit = defineEmits<{ move: [action: MineAction, cell: Move] }>()

function press(at: Move, wantsFlag: boolean) {
  const cell = state.cells[at.row]?.[at.col]
  if (cell?.kind !== 'open') emit('move', wantsFlag ? 'toggleFlag' : 'reveal', at)
  else if (cell.adjacent > 0) emit('move', 'chord', at)
}

// It stays the same object while it is the same tile, or each render would scroll to it.
const safeTile = computed<Move | null>((before) => {
  if (!start || state.status !== 'ready') return null
  return before?.row === start.row && before.col === start.col ? before : start
})

const cellAt = (index: number) => ({ row: Math.floor(index / state.cols), col: index % state.cols })
</script>

<template>
  <BoardGrid
    class="minefield"
    :class="state.status"
    :rows="state.rows"
    :cols="state.cols"
    label="Minefield. Arrow keys move, Enter opens, F flags."
    :spotlight="hint ?? safeTile"
    :is-watched="isWatched"
    :landmark="start"
    @primary="press($event, isFlagging)"
    @secondary="press($event, !isFlagging)"
  >
    <template #default="{ cursorIn }">
      <MineRow
        v-for="(cells, row) in state.cells"
        :key="row"
        :row="row"
        :cells="cells"
        :cursor="cursorIn(row)"
        :odds="odds?.[row]"
      />
    </template>
    <template #overlay>
      <template v-if="hint">
        <CellMark v-for="index in hint.because" :key="index" class="reason" :at="cellAt(index)" />
        <CellMark class="target" :class="{ danger: hint.action === 'flag' }" :at="hint" />
      </template>
      <CellMark v-else-if="safeTile" class="target" :at="safeTile" />
    </template>
  </BoardGrid>
</template>

<style scoped>
.minefield {
  --frame: light-dark(#fffcf5, #0b1315);
  --rim: 8px;
  --min-cell: 22px;
  --max-cell: 58px;
}

@media (pointer: coarse) {
  .minefield {
    --min-cell: 27px;
  }
}

.won {
  --frame: var(--saffron);
}

.lost {
  animation: shake 350ms;
}

.reason,
.target {
  border-radius: 22%;
}

.reason {
  border: 2px dashed light-dark(#a86a00, var(--saffron));
  background: #f2b13438;
}

.target {
  --ring: var(--saffron);
  border: 3px solid var(--ring);
  background: #fff5;
  box-shadow: 0 0 0 2px #17282c;
  animation: beckon 1.2s infinite;
}

.danger {
  --ring: var(--vermilion);
}

@keyframes beckon {
  50% {
    box-shadow:
      0 0 0 2px #17282c,
      0 0 12px 5px var(--ring);
  }
}

@keyframes shake {
  20%,
  60% {
    translate: -4px;
  }

  40%,
  80% {
    translate: 4px;
  }
}
</style>
