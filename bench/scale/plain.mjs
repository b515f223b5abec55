// The peers: what one would write in plain JavaScript, and the same game on boardgame.io.
import { createRequire } from 'node:module'

/** An iterative flood on typed arrays, all made beforehand. Returns the flood, which returns how many cells it opened. */
export function plainFlood(values, rows, cols) {
  const open = new Uint8Array(values.length).fill(0)
  const stack = new Int32Array(values.length).fill(0)
  return (start) => {
    let [top, opened] = [0, 1]
    open[start] = 1
    stack[top++] = start
    while (top > 0) {
      const cell = stack[--top]
      const row = (cell / cols) | 0
      const col = cell - row * cols
      for (let r = Math.max(row - 1, 0); r <= Math.min(row + 1, rows - 1); r++) {
        for (let c = Math.max(col - 1, 0); c <= Math.min(col + 1, cols - 1); c++) {
          const next = r * cols + c
          if (open[next]) continue
          open[next] = 1
          opened++
          if (values[next] === 0) stack[top++] = next
        }
      }
    }
    return opened
  }
}

const LINES = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
]
const hasLine = (cells) => LINES.some(([a, b, c]) => cells[a] !== 0 && cells[a] === cells[b] && cells[a] === cells[c])

export class PlainTicTacToe {
  constructor() {
    this.reset()
  }

  reset() {
    this.state = { cells: Array(9).fill(0), turn: 1, won: false }
  }

  play(row, col) {
    const { state } = this
    if (state.won || state.cells[row * 3 + col] !== 0) return
    state.cells[row * 3 + col] = state.turn
    state.won = hasLine(state.cells)
    state.turn = 3 - state.turn
  }
}

export function boardgameTicTacToe() {
  process.env.NODE_ENV = 'production'
  const require = createRequire(new URL('peers/', import.meta.url))
  const { INVALID_MOVE } = require('boardgame.io/core')
  const game = {
    setup: () => ({ cells: Array(9).fill(0) }),
    turn: { minMoves: 1, maxMoves: 1 },
    moves: {
      play: ({ G, playerID }, cell) => (G.cells[cell] ? INVALID_MOVE : void (G.cells[cell] = Number(playerID) + 1)),
    },
    endIf: ({ G }) => hasLine(G.cells) || undefined,
  }
  const client = require('boardgame.io/client').Client({ game, debug: false })
  return {
    play: (row, col) => client.moves.play(row * 3 + col),
    reset: () => client.reset(),
    get state() {
      return client.getState().G
    },
  }
}
