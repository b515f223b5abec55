<script lang="ts">
// For bestMove, evaluate or recordings, import from 'gridplay' instead.
import { InARow } from 'gridplay/rules'
import { defineComponent } from 'vue'

export default defineComponent({
  // Element's dialog leaves the focus where it was.
  directives: { focus: { inserted: (element: HTMLElement) => element.focus() } },
  data: () => ({
    game: new InARow('four-in-a-row'),
    colours: { 0: 'Empty', 1: 'Red', 2: 'Orange' },
  }),
  computed: {
    state(): InARow['state'] {
      return this.game.state
    },
  },
  watch: {
    'state.status'(status: string) {
      if (status === 'playing') this.$nextTick(() => this.$el.querySelector<HTMLElement>('.cell')?.focus())
    },
  },
  methods: {
    place(row: number, col: number) {
      const result = this.game.play(row, col)
      if (!result.ok && result.code === 'OCCUPIED') {
        this.$notify.error({ title: 'Occupied', message: 'There is a piece on that cell already.' })
      }
    },
  },
})
</script>

<template>
  <main>
    <h1>Four in a row</h1>
    <p class="score">
      Red {{ state.score.wins[0] }} · Orange {{ state.score.wins[1] }} · Draws {{ state.score.draws }}
    </p>
    <el-alert
      class="turn"
      :title="`${colours[state.turn]} to move`"
      :type="state.turn === 1 ? 'error' : 'warning'"
      :closable="false"
      effect="dark"
      center
    />
    <div class="board" :inert="state.status !== 'playing'">
      <div v-for="(pieces, row) in state.cells" :key="row" class="row">
        <button
          v-for="(piece, col) in pieces"
          :key="col"
          class="cell"
          :class="{ winning: game.isWinningCell(row, col) }"
          :data-piece="colours[piece]"
          :aria-label="`Row ${row + 1}, column ${col + 1}: ${colours[piece]}`"
          @click="place(row, col)"
        />
      </div>
    </div>
    <el-dialog
      v-if="state.status !== 'playing'"
      :title="state.winner ? `${colours[state.winner]} wins` : 'Draw'"
      :show-close="false"
      width="min(340px, 94vw)"
      top="8px"
      visible
      center
    >
      <el-button @click="game.undo(2)">Undo two moves</el-button>
      <el-button v-focus type="primary" @click="game.nextRound()">Continue</el-button>
    </el-dialog>
  </main>
</template>

<style>
body {
  margin: 0;
  color: #303133;
  font-family: system-ui, sans-serif;
}
main {
  max-width: 480px;
  margin: auto;
  padding: 12px;
  text-align: center;
}
.board {
  margin-top: 12px;
  padding: 8px;
  border-radius: 8px;
  background: #2f4b7c;
}
.row {
  display: flex;
}
.cell {
  flex: 1;
  aspect-ratio: 1;
  margin: 3px;
  padding: 0;
  border: 0;
  border-radius: 50%;
  background: #eef2f9;
  cursor: pointer;
}
.cell[data-piece='Red'] {
  background: #d92d3a;
}
.cell[data-piece='Orange'] {
  background: #ffa62b;
}
.cell.winning {
  box-shadow: 0 0 0 3px #fff;
}
/* Element's own colours are too pale for white text. */
main .el-alert--error.is-dark {
  background: #d92d3a;
}
main .el-alert--warning.is-dark {
  background: #ffa62b;
  color: #303133;
}
main .el-button--primary:is(:focus, :hover) {
  outline: 2px solid #2f4b7c;
  outline-offset: 2px;
}
main .el-dialog .el-button--primary {
  border-color: #2f4b7c;
  background: #2f4b7c;
}
main .el-dialog--center .el-dialog__body {
  display: flex;
  justify-content: center;
  padding-inline: 0;
}
</style>
