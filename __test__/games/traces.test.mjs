// Games recorded from four JavaScript front ends, and the faults found in their rules.
// The faults of the class that `gridplay/compat` replaces are tested with it.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { InARow, Minesweeper } from 'gridplay'
import { needs, readJsonLines } from '../support/shared-data.mjs'

const COLOURS = [null, 'red', 'orange']
const SIDES = { white: 1, black: 2 }

function eachTrace(file, count, check) {
  test(`the ${count} games of ${file} replay to their recorded end`, needs(`traces/${file}`), () => {
    const traces = readJsonLines(`traces/${file}`)
    assert.equal(traces.length, count)
    traces.forEach(check)
  })
}

function classGame({ size, mines, calls }) {
  const game = Minesweeper.fromBoard({ rows: size, cols: size, mineIndexes: mines })
  // A flag there is only a mark.
  for (const [name, col, row] of calls) if (name === 'revealCell') game.reveal(row, col)
  return game
}

const flatGame = ({ mines }) => Minesweeper.fromBoard({ rows: 10, cols: 10, mineIndexes: mines }, { flood: false })

function fourInARow({ moves, undoAfter = [] }) {
  const game = new InARow('four-in-a-row')
  moves.forEach(([row, col], index) => {
    game.play(row, col)
    if (!undoAfter.includes(index + 1)) return
    assert.equal(game.state.status, 'won')
    game.undo(2)
  })
  return game
}

function ticTacToe({ first, moves }) {
  const game = new InARow({ preset: 'tic-tac-toe', firstPlayer: SIDES[first] })
  for (const [row, col] of moves) game.play(row, col)
  const { cells, winner, status } = game.state
  const chess = cells.map((row) => row.map((cell) => [0, 1, -1][cell]))
  return { chess, outcome: winner ? Object.keys(SIDES)[winner - 1] : status }
}

eachTrace('class-minesweeper.jsonl', 200, (trace) => {
  const game = classGame(trace)
  assert.equal(Array.from(game.layout(), (value) => (value < 0 ? '*' : value)).join(''), trace.values)
  assert.equal(
    game
      .ascii()
      .replaceAll('\n', '')
      .replace(/[\dMX]/g, '1')
      .replace(/[HF]/g, '0'),
    trace.isRevealed,
  )
  assert.equal(game.state.status.replace('ready', 'playing'), trace.outcome)
})

eachTrace('flat-minesweeper.jsonl', 100, (trace) => {
  const game = flatGame(trace)
  assert.deepEqual([...game.layout()], trace.gridValues)
  trace.gridValues.forEach((value, cell) => {
    if (value < 0) return
    const [row, col] = [Math.floor(cell / 10), cell % 10]
    assert.equal(game.reveal(row, col).ok, true)
    assert.equal(game.state.cells[row][col].adjacent, value)
  })
  assert.equal(game.state.status, 'won')
})

eachTrace('four-in-a-row.jsonl', 200, (trace) => {
  const { cells, winner } = fourInARow(trace).state
  assert.equal(
    cells
      .flat()
      .map((cell) => '.ro'[cell])
      .join(''),
    trace.board,
  )
  assert.equal(COLOURS[winner], trace.winner)
})

eachTrace('tic-tac-toe.jsonl', 200, (trace) => {
  assert.deepEqual(ticTacToe(trace), { chess: trace.chess, outcome: trace.outcome })
})

/** What can be seen of each game, under the names that the faults use. */
const observers = {
  'class-minesweeper'(input) {
    const game = classGame(input)
    return { revealedCount: game.ascii().match(/\d/g).length, outcome: game.state.status }
  },
  'flat-minesweeper': (input) => ({ gridValues: [...flatGame(input).layout()] }),
  'four-in-a-row'(input) {
    const game = fourInARow(input)
    const { cells, winner, status, turn, moveCount } = game.state
    const stones = cells.flatMap((line, row) => line.flatMap((cell, col) => (cell ? [[row, col, COLOURS[cell]]] : [])))
    const shownButEmpty = game.moves().filter(({ row, col }) => cells[row][col] === 0)
    game.nextRound()
    const [redScore, orangeScore] = game.state.score.wins
    const scores = { redScore, winsAnnounced: redScore + orangeScore }
    return {
      winner: COLOURS[winner ?? 0],
      outcome: status,
      next: COLOURS[turn],
      stoneCount: moveCount,
      stones,
      shownButEmpty,
      ...scores,
    }
  },
  'tic-tac-toe'(input) {
    const seen = ticTacToe(input)
    return { ...seen, first: seen.chess[0][0] === 1 ? 'white' : 'black' }
  },
}

test('the faults of the recorded front ends are absent', needs('traces/faults.jsonl'), () => {
  const faults = readJsonLines('traces/faults.jsonl')
  assert.equal(faults.length, 15)
  for (const { game, fault, input, correct } of faults) {
    if (fault === 'cell-xy-transposed') {
      const board = classGame({ ...input, calls: [] })
      assert.deepEqual(board.reveal(input.cell.row, input.cell.col).changed, [correct.isRevealed.indexOf('1')])
    } else if (correct.error || correct.anyOf?.some(({ error }) => error)) {
      assert.throws(() => observers[game](input), { name: 'GameError' }, fault)
    } else {
      const seen = observers[game](input)
      for (const key of Object.keys(correct)) assert.deepEqual(seen[key], correct[key], `${fault}: ${key}`)
    }
  }
})
