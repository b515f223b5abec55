const NAMES = { 1: 'White', 2: 'Black' }
const STONES = { 0: 0, 1: 1, 2: -1 }

new Vue({
  el: '#app',
  directives: { focus: { inserted: (element) => element.focus() } },
  data: { game: new gridplay.InARow('tic-tac-toe'), started: false, message: '' },
  computed: {
    chess() {
      return this.game.state.cells.map((row) => row.map((player) => STONES[player]))
    },
    status() {
      return this.overlay ? 'Three in a line wins.' : `${NAMES[this.game.state.turn]} to move`
    },
    overlay() {
      const { status, winner } = this.game.state
      if (!this.started) return { title: 'White opens', action: 'Start' }
      if (status === 'playing') return null
      return { title: winner ? `${NAMES[winner]} wins` : 'Draw', action: 'Another round' }
    },
  },
  methods: {
    begin() {
      if (this.started) this.game.nextRound({ firstPlayer: this.game.state.turn })
      this.started = true
      this.$nextTick(() => this.$el.querySelector('.cell').focus())
    },
    describe(row, col) {
      return `Row ${row + 1}, column ${col + 1}: ${NAMES[this.game.state.cells[row][col]] ?? 'empty'}`
    },
    play(row, col) {
      this.message = this.game.play(row, col).code === 'OCCUPIED' ? 'That cell is taken.' : ''
    },
  },
})
