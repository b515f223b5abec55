import { InARowBoard, MinesweeperBoard } from 'gridplay/boards'
import { InARow, Minesweeper } from 'gridplay/rules'
import { createApp, h, reactive } from 'vue'

/** The browser reports no event that is quicker. */
const LEAST_MS = 16

const mines = (side, count) => new Minesweeper({ rows: side, cols: side, mines: count, seed: 1 })

function opened(game) {
  game.reveal(0, 0)
  return game
}

/** Stones on all but the top left corner, in pairs that make no line. */
function crowded() {
  const piece = (row, col) => (row + col === 0 ? 0 : 1 + ((row + (col >> 1)) % 2))
  const cells = Array.from({ length: 100 }, (_, row) => Array.from({ length: 100 }, (_, col) => piece(row, col)))
  return InARow.fromBoard({ rows: 100, cols: 100, winLength: 5 }, cells, { turn: 1 })
}

function beforeLoss() {
  return Minesweeper.fromBoard({ rows: 100, cols: 100, mineIndexes: Array.from({ length: 9000 }, (_, cell) => cell) })
}

/** Each gives a game, and the button and the cell of its move. */
const CASES = {
  '100×100: a flag': () => [opened(mines(100, 2000)), 'right', 9, 9],
  '100×100: a flood of nearly all': () => [mines(100, 100), 'left', 0, 0],
  '100×100: the win with 9,999 mines': () => [mines(100, 9999), 'left', 0, 0],
  '100×100: a loss that shows 9,000 mines': () => [beforeLoss(), 'left', 0, 0],
  '100×100: a stone on an empty board': () => [new InARow({ rows: 100, cols: 100, winLength: 5 }), 'left', 3, 3],
  '100×100: a stone on a full board': () => [crowded(), 'left', 0, 0],
  '100×100: a stone with fouls': () => [new InARow({ preset: 'renju', rows: 100, cols: 100 }), 'left', 3, 3],
  '1000×1000: a flag': () => [opened(mines(1000, 200_000)), 'right', 9, 9],
  '1000×1000: a flood of nearly all': () => [mines(1000, 10_000), 'left', 0, 0],
}

/** The peer: a button for every cell, in rows that Vue skips while they are unchanged, as a careful author writes it. */
const Row = {
  props: ['cells', 'row'],
  setup: (props) => () =>
    h(
      'div',
      { style: 'display: flex' },
      props.cells.map((cell, col) =>
        h(
          'button',
          { 'data-row': props.row, 'data-col': col, class: cell.kind, style: 'flex: none; width: 27px; height: 27px' },
          cell.kind ? cell.adjacent || { flagged: 'F', mine: '*' }[cell.kind] : ' XO'[cell],
        ),
      ),
    ),
}

function everyCell(game) {
  const act = (method) => (event) => game[method](Number(event.target.dataset.row), Number(event.target.dataset.col))
  const listeners = { onClick: act(game.play ? 'play' : 'reveal'), onContextmenu: act('toggleFlag') }
  return () =>
    h(
      'div',
      { ...listeners, style: 'max-height: 80svh; overflow: auto' },
      game.state.cells.map((cells, row) => h(Row, { cells, row })),
    )
}

window.cases = Object.keys(CASES).map((name) => ({ name, hasPeer: name.startsWith('100×') }))

/** The browser's own times for input events, each until the frame that answers it is on the screen. */
const durations = []
new PerformanceObserver((list) => durations.push(...list.getEntries().map(({ duration }) => duration))).observe({
  type: 'event',
  durationThreshold: LEAST_MS,
})

const settle = (ms) => new Promise((resolve) => setTimeout(resolve, ms))

/** Shows a case, and tells where to click. `window.finish` then gives the time of that click. */
window.prepare = async (name, isPeer) => {
  const [game, button, row, col] = CASES[name]()
  const board = () => h(game.play ? InARowBoard : MinesweeperBoard, { game })
  const app = createApp(isPeer ? everyCell(reactive(game)) : board)
  app.mount('main')
  await settle(200)
  const before = game.state
  window.start = () => settle(100).then(() => void (durations.length = 0))
  window.finish = async () => {
    await settle(isPeer ? 1000 : 300)
    if (game.state === before) throw new Error(`${name} made no move`)
    app.unmount()
    game.dispose()
    return Math.max(LEAST_MS, ...durations)
  }
  const { x, y } = document.querySelector(`[data-row="${row}"][data-col="${col}"]`).getBoundingClientRect()
  return { x: x + 12, y: y + 12, button }
}
