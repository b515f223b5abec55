// forbiddenMoves() beside the tests' plain referee. See docs/benchmarks/renju.md.
import assert from 'node:assert/strict'
import * as native from 'gridplay'
import * as wasm from 'gridplay/wasm'
import { forbiddenMoves } from '../__test__/in-a-row/referee.mjs'
import { random } from '../__test__/support/random.mjs'
import { needs, readJsonLines } from '../__test__/support/shared-data.mjs'
import { figure, median, printTable } from './support/report.mjs'

const FILES = ['gomoku/forbidden-composed.jsonl', 'gomoku/forbidden-random.jsonl']

/** 20 to 119 moves at random in the middle 11×11 cells, none of which ends the game. */
function randomPosition(seed) {
  const { below } = random(seed)
  const game = new native.InARow('renju')
  for (let tries = 0; tries < 1000 && game.state.moveCount < 20 + seed; tries++) {
    game.play(2 + below(11), 2 + below(11))
    if (game.state.status !== 'playing') game.undo()
  }
  return game.state.cells
}

function referencePosition({ moves, black, white }) {
  if (moves) return native.InARow.fromMoves('renju', moves).state.cells
  const game = new native.InARow('renju')
  const piece = (name) => (black.includes(name) ? 1 : white.includes(name) ? 2 : 0)
  return game.state.cells.map((line, row) => line.map((_, col) => piece(game.cellName(row, col))))
}

function microseconds(call, runs) {
  const times = Array.from({ length: runs }, () => {
    const start = performance.now()
    call()
    return 1000 * (performance.now() - start)
  })
  return median(times)
}

const sets = { Random: Array.from({ length: 100 }, (_, seed) => randomPosition(seed)) }
if (!needs(...FILES).skip) sets.Reference = FILES.flatMap(readJsonLines).map(referencePosition)

const rows = Object.entries(sets).flatMap(([name, positions]) => {
  const plain = median(positions.map((cells) => microseconds(() => forbiddenMoves(cells, 1), 3)))
  return [native, wasm].map(({ InARow, backend }) => {
    const times = positions.map((cells) => {
      const game = InARow.fromBoard('renju', cells, { turn: 1 })
      assert.deepEqual(game.forbiddenMoves(), forbiddenMoves(cells, 1))
      return microseconds(() => game.forbiddenMoves(), 15)
    })
    const typical = median(times)
    return [
      `${name}, ${positions.length}`,
      backend(),
      typical,
      Math.max(...times),
      plain,
      `${figure(plain / typical)}×`,
    ]
  })
})
printTable('forbiddenMoves()', [['Positions', 'Build', 'Median, µs', 'Slowest, µs', 'Plain JS, µs', 'Ratio'], ...rows])
