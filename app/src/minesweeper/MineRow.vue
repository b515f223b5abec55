<script setup lang="ts">
import type { Cell } from 'gridplay'
import { ui } from '../ui/words'
import MineGlyph from './MineGlyph.vue'
import { words } from './words'

// The engine shares untouched rows between snapshots, so a move renders only the rows that it changed.
const { row, odds } = defineProps<{ row: number; cells: readonly Cell[]; cursor: number; odds?: readonly number[] }>()

const oddsAt = (cell: Cell, col: number) => (cell.kind === 'open' ? undefined : odds?.[col])

function describe(cell: Cell, col: number): string {
  const { around, tiles, questioned, risk, place } = words.value
  const content = cell.kind === 'open' ? around(cell.adjacent) : cell.questioned ? questioned : tiles[cell.kind]
  const percent = oddsAt(cell, col)
  return ui.value.list(content, percent === undefined ? '' : risk(percent), place({ row, col }))
}
</script>

<template>
  <div role="row">
    <div
      v-for="(cell, col) in cells"
      :key="col"
      role="gridcell"
      :class="[cell.kind, cell.adjacent > 0 && `n${cell.adjacent}`, oddsAt(cell, col) !== undefined && 'heat']"
      :style="{ '--odds': oddsAt(cell, col) }"
      :tabindex="col === cursor ? 0 : -1"
      :aria-label="describe(cell, col)"
    >
      <MineGlyph v-if="cell.kind !== 'open' && cell.kind !== 'hidden'" :kind="cell.kind" />
      <b v-else-if="cell.questioned && !odds">?</b>
      <template v-else>{{ cell.adjacent || oddsAt(cell, col) }}</template>
    </div>
  </div>
</template>

<style scoped>
[role='gridcell'] {
  border: max(1px, round(var(--cell) * 0.035, 1px)) solid transparent;
  border-radius: 22%;
  background: var(--glaze) padding-box;
  box-shadow:
    inset 0 calc(var(--cell) * -0.08) 0 #0003,
    inset 0 1px 0 #fff4;
  color: #17282c;
  font-size: calc(var(--cell) * 0.52);
  font-weight: 800;
  line-height: 1;
  cursor: pointer;
}

.hidden {
  --glaze: light-dark(#3d9a90, #2b7872);
}

[role='row']:nth-child(odd) .hidden:nth-child(odd),
[role='row']:nth-child(even) .hidden:nth-child(even) {
  --glaze: light-dark(#46a69b, #30837c);
}

@media (hover: hover) {
  .hidden:hover {
    filter: brightness(1.15);
  }
}

.hidden b {
  color: #fff;
  font-size: 1.3em;
  text-shadow: 0 1px 2px #0009;
}

.flagged {
  --glaze: #f6d488;
}

.mine,
.wrong-flag {
  --glaze: #f0b3a3;
}

.exploded {
  --glaze: var(--vermilion);
  animation: blast 500ms;
}

.open {
  --glaze: light-dark(#f4edde, #1c2b30);
  box-shadow: none;
  cursor: default;
  animation: pop 160ms;
}

/* From the tiles' own teal through amber to red. A tile that is certainly safe lights up. */
.heat {
  --safe: max(0, 1 - var(--odds));
  --chroma: calc(0.06 + var(--odds) * 0.0012 + var(--safe) * 0.06);
  --hue: calc(max(30, 200 - var(--odds) * 2.1) - var(--safe) * 40);
  background-color: oklch(calc(0.72 + var(--safe) * 0.2) var(--chroma) var(--hue));
}

/* The sign shrinks to nothing on a tile too small for it. */
.hidden.heat::after {
  font-size: clamp(0px, (var(--cell) - 32px) * 10, 0.8em);
  content: '%';
}

.flagged.heat {
  --vermilion: #fff;
}

.hidden.heat {
  grid-auto-flow: column;
  justify-content: center;
  font-size: max(0.6rem, var(--cell) * 0.3);
  font-weight: 500;
}

.n1 {
  color: light-dark(#1f5fc4, #82b4ff);
}
.n2 {
  color: light-dark(#25752f, #7fd58a);
}
.n3 {
  color: light-dark(#c4321c, #ff8f7a);
}
.n4 {
  color: light-dark(#5b35b0, #c2a5ff);
}
.n5 {
  color: light-dark(#8f4a0a, #f2b134);
}
.n6 {
  color: light-dark(#0a7078, #63d8dc);
}
.n7 {
  color: var(--ink);
}
.n8 {
  color: var(--muted);
}

@keyframes blast {
  30% {
    scale: 1.35;
  }
}

@media (forced-colors: active) {
  [role='gridcell'] {
    forced-color-adjust: none;
  }
}
</style>
