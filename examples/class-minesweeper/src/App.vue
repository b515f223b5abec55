<script setup lang="ts">
// A front end with a MineSweeper class of its own need change only this import.
// It has the rules alone. For hints or no-guess boards, take Minesweeper from 'gridplay'.
import { MineSweeper, type ICell } from 'gridplay/compat'
import { ref } from 'vue'

const MESSAGES = { playing: 'Click to reveal, right-click to flag.', won: 'You win!', lost: 'That was a mine.' }
const outcome = ref<keyof typeof MESSAGES>('playing')

const seed = new URLSearchParams(location.search).get('seed') ?? undefined
// Without `onEnd`, the result is an alert in Chinese.
const game = new MineSweeper(10, { seed, onEnd: (result) => (outcome.value = result) })

function restart() {
  game.resetGame()
  outcome.value = 'playing'
}

function face(cell: ICell): string {
  if (!cell.isRevealed) return cell.isFlagged ? '⚑' : ''
  if (cell.value === -1) return '✹'
  return cell.value === 0 ? '' : String(cell.value)
}

function describe(cell: ICell): string {
  if (!cell.isRevealed) return cell.isFlagged ? 'flagged' : 'hidden'
  return cell.value === -1 ? 'mine' : String(cell.value)
}
</script>

<template>
  <main>
    <h1>Minesweeper</h1>
    <p role="status">{{ MESSAGES[outcome] }}</p>
    <div class="board" @contextmenu.prevent>
      <div v-for="(row, y) in game.boardList" :key="y" class="row">
        <button
          v-for="(cell, x) in row"
          :key="x"
          class="cell"
          :class="cell.isRevealed ? ['revealed', `value${cell.value}`] : { flagged: cell.isFlagged }"
          :aria-label="`Row ${y + 1}, column ${x + 1}: ${describe(cell)}`"
          @click="game.revealCell(x, y)"
          @contextmenu="game.flagCell(x, y)"
        >
          {{ face(cell) }}
        </button>
      </div>
    </div>
    <button class="restart" @click="restart">New game</button>
  </main>
</template>

<style>
body {
  margin: 0;
  background: #f1f5f4;
  color: #1c2b28;
  font-family: system-ui, sans-serif;
  text-align: center;
}
main {
  max-width: 440px;
  margin: auto;
  padding: 12px;
}
.board,
.row {
  display: grid;
  gap: 3px;
}
.row {
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
}
button {
  border: 0;
  border-radius: 5px;
  font: inherit;
  font-weight: 700;
  cursor: pointer;
}
.cell {
  aspect-ratio: 1;
  padding: 0;
  background: #9cc9bc;
  font-size: 1.2rem;
}
.cell:hover:not(.revealed) {
  background: #7fb8a8;
}
.flagged {
  color: #a4161a;
}
.revealed {
  background: #fff;
  color: #6b21a8;
  cursor: default;
}
.value1 {
  color: #1d4ed8;
}
.value2 {
  color: #15803d;
}
.value3 {
  color: #b91c1c;
}
.value-1 {
  background: #c62f35;
  color: #fff;
}
.restart {
  margin-top: 20px;
  padding: 10px 24px;
  background: #1f6f5c;
  color: #fff;
}
</style>
