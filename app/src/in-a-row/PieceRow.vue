<script setup lang="ts">
import type { Player } from 'gridplay'
import { ui } from '../ui/words'
import GamePiece from './GamePiece.vue'
import type { Look } from './look'
import { words } from './words'

// The engine shares untouched rows between snapshots, so a move renders only its own row.
const { row, look, remarks } = defineProps<{
  row: number
  cells: readonly (0 | Player)[]
  cursor: number
  look: Look
  /** By column, what the overlay shows, which is hidden from screen readers. */
  remarks?: readonly (string | undefined)[]
}>()

function describe(cell: 0 | Player, col: number): string {
  return ui.value.list(
    cell === 0 ? words.value.empty : look.sideName(cell),
    look.moveName({ row, col }),
    look.rules.gravity ? words.value.height(look.rules.rows - row) : '',
    remarks?.[col],
  )
}
</script>

<template>
  <div role="row" :class="look.skin" :style="{ '--row': row }">
    <div
      v-for="(cell, col) in cells"
      :key="col"
      role="gridcell"
      :class="{ empty: cell === 0 }"
      :tabindex="col === cursor ? 0 : -1"
      :aria-label="describe(cell, col)"
    >
      <GamePiece v-if="cell !== 0" class="placed" :player="cell" :look="look" />
    </div>
  </div>
</template>

<style scoped>
[role='gridcell'] {
  position: relative;
}

.empty,
.rack > * {
  cursor: pointer;
}

.placed {
  position: absolute;
  inset: 0;
}

.rack {
  background: var(--hole);
}

/* The rack's face lies in front of the discs, which fall behind it. */
.rack > ::after {
  position: absolute;
  inset: -0.5px;
  z-index: 1;
  background: radial-gradient(circle closest-side, transparent 76%, #0004 81%, var(--frame) 83%);
  content: '';
}

.rack > :focus-visible::after {
  border-radius: 20%;
  box-shadow: inset 0 0 0 3px #fff;
}

.rack .placed {
  animation: fall calc(180ms + min(var(--row), 12) * 45ms) cubic-bezier(0.5, 0, 0.9, 0.6);
}

.pegboard {
  --focus: #fff;
  background: radial-gradient(circle closest-side, var(--hole) 30%, transparent 34%) 0 0 / var(--cell) 100%;
}

.pegboard .placed,
.goban .placed {
  animation: pop 140ms;
}

.goban > * {
  --focus: #1b3fd0;
  --across: center / 100% 1px;
  --down: center / 1px 100%;
  --thread: linear-gradient(#5b3d1699 0 0) no-repeat;
  background:
    var(--thread) var(--across),
    var(--thread) var(--down);
}

.goban > :first-child {
  --across: right / 50% 1px;
}

.goban > :last-child {
  --across: left / 50% 1px;
}

.goban:first-child > * {
  --down: bottom / 1px 50%;
}

.goban:last-child > * {
  --down: top / 1px 50%;
}

.pencil > :not(:first-child) {
  border-left: 3px solid var(--line);
}

.pencil:not(:first-child) > * {
  border-top: 3px solid var(--line);
}

@media (hover: hover) {
  :not(.rack) > .empty:hover::before {
    width: 60%;
    height: 60%;
    border-radius: 50%;
    background: var(--hover);
    content: '';
  }
}

@keyframes fall {
  from {
    translate: 0 calc(min(var(--row), 12) * -100%);
  }
}

@media (forced-colors: active) {
  [role='row'] {
    forced-color-adjust: none;
  }
}
</style>
