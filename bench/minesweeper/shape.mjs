// How no-guess boards differ from a fair sample of all boards that need no guess.
import { Minesweeper } from 'gridplay'
import { printTable } from '../support/report.mjs'

const [ROWS, COLS] = [16, 30]

/** Opens every safe cell that logic finds, and tells whether that won. */
function logicWins(game) {
  for (let opened = true; opened && game.state.status === 'playing';) {
    opened = false
    const { cells } = game.state
    game.probabilities().values.forEach((risk, cell) => {
      const [row, col] = [Math.floor(cell / COLS), cell % COLS]
      if (risk === 0 && cells[row][col].kind === 'hidden' && game.reveal(row, col).ok) opened = true
    })
  }
  return game.state.status === 'won'
}

/** The figures of a game's board: 3BV, openings, and three measures of how its mines are spread. */
function measure(game) {
  const layout = game.layout()
  const isMine = (row, col) => col >= 0 && col < COLS && layout[row * COLS + col] === -1
  const mines = [...layout.keys()]
    .filter((cell) => layout[cell] === -1)
    .map((cell) => [Math.floor(cell / COLS), cell % COLS])
  const share = (test) => (100 * mines.filter(test).length) / mines.length
  const around = ([row, col]) =>
    [-1, 0, 1].flatMap((r) => [-1, 0, 1].filter((c) => isMine(row + r, col + c))).length - 1
  game.reveal(...mines[0])
  const { bbbv, openings } = game.stats()
  return [
    bbbv,
    openings,
    share(([, col]) => col >= COLS / 2),
    share(([row, col]) => row % (ROWS - 1) === 0 || col % (COLS - 1) === 0),
    mean(mines.map(around)),
  ]
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length

function sample(options, boards, accepts = () => true) {
  const game = new Minesweeper({ rows: ROWS, cols: COLS, seed: 'shape', ...options })
  const measured = []
  for (; measured.length < boards; game.reset()) {
    if (game.reveal(3, 3).ok && accepts(game)) measured.push(measure(game))
  }
  const columns = measured[0].map((_, column) => measured.map((figures) => figures[column]))
  return columns.map((values) => {
    const average = mean(values)
    const deviation = Math.sqrt(mean(values.map((value) => (value - average) ** 2)))
    return `${average.toFixed(2)} (${deviation.toFixed(2)})`
  })
}

export function printShapes(boards) {
  printTable(`16×30 from a click at (3, 3): mean (standard deviation) of ${boards.toLocaleString('en-US')} boards`, [
    ['Mines', 'Boards', '3BV', 'Openings', '% of mines in the far half', '% on the edge', 'Mines beside a mine'],
    [99, 'rejection sampling', ...sample({ mines: 99 }, boards, logicWins)],
    ...[99, 130, 170].flatMap((mines) => [
      [mines, '`noGuess`', ...sample({ mines, noGuess: true }, boards)],
      [mines, 'any', ...sample({ mines }, boards)],
    ]),
  ])
}
