// Large boards and long runs: floods, the cost of one move, and memory. Parts: flood, moves, growth, recordings, memory.
import assert from 'node:assert/strict'
import { execFileSync, execSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import * as native from 'gridplay'
import * as wasm from 'gridplay/wasm'
import { boardgameTicTacToe, plainFlood, PlainTicTacToe } from './scale/plain.mjs'
import { figure, median, printTable } from './support/report.mjs'

const folder = fileURLToPath(new URL('scale/', import.meta.url))
const peers = `${folder}peers/`
const builds = Object.entries({ native, wasm })

/** The median milliseconds of the work that `prepare` returns. */
function medianMs(runs, prepare) {
  const times = Array.from({ length: runs + 3 }, () => {
    const work = prepare()
    const start = performance.now()
    work()
    return performance.now() - start
  })
  return median(times.slice(3))
}

function flood() {
  const rows = [
    [
      'Board',
      'Mines',
      'Cells opened',
      'Plain JS, ms',
      'Native, ms',
      'Ratio',
      'ns a cell',
      'Wasm, ms',
      'Ratio',
      'ns a cell',
    ],
  ]
  for (const share of [0.001, 0.01, 0.05]) {
    for (const side of [316, 1000, 2048]) {
      const middle = side >> 1
      const games = builds.map(
        ([, { Minesweeper }]) =>
          new Minesweeper({ rows: side, cols: side, mines: Math.round(side * side * share), seed: 1 }),
      )
      const [opened] = games.map((game) => game.reveal(middle, middle).changed.length)
      const layout = games[0].layout()
      const plain = medianMs(9, () => {
        const run = plainFlood(layout, side, side)
        return () => assert.equal(run(middle * side + middle), opened)
      })
      const ours = games.map((game) =>
        medianMs(9, () => {
          game.undo()
          return () => assert.ok(game.reveal(middle, middle).ok)
        }),
      )
      rows.push([
        `${side}×${side}`,
        `${share * 100}%`,
        opened,
        plain,
        ...ours.flatMap((ms) => [ms, `${figure(plain / ms)}×`, (ms * 1e6) / opened]),
      ])
      for (const game of games) game.dispose()
    }
  }
  printTable('One flood', rows)
}

function moves() {
  if (!existsSync(`${peers}node_modules`))
    execSync('npm install --no-package-lock --ignore-scripts --loglevel=error', { cwd: peers, stdio: 'ignore' })
  const drawn = [0, 1, 2, 4, 3, 5, 7, 6, 8]
  const microseconds = (game, reads) => {
    const games = 1000
    const work = () => {
      for (let count = 0; count < games; count++) {
        game.reset()
        for (const cell of drawn) {
          game.play(Math.floor(cell / 3), cell % 3)
          if (reads) assert.ok(game.state.cells)
        }
      }
    }
    const ms = medianMs(7, () => work)
    assert.ok(game.state.cells.flat().every(Boolean))
    return (ms * 1000) / games / drawn.length
  }
  const players = [
    ['Plain JavaScript', new PlainTicTacToe()],
    ...builds.map(([name, { InARow }]) => [`gridplay, ${name}`, new InARow('tic-tac-toe')]),
    ['boardgame.io', boardgameTicTacToe()],
  ]
  const times = players.map(([name, game]) => [name, microseconds(game, false), microseconds(game, true)])
  printTable('One move of tic-tac-toe', [
    ['', 'Move, µs', 'Times plain', 'Move and state, µs', 'Times plain'],
    ...times.map(([name, move, both]) => [name, move, move / times[0][1], both, both / times[0][2]]),
  ])
}

function growth() {
  const rows = [
    ['Board', 'Steps before', ...builds.flatMap(([name]) => [`Move and undo, ${name}, µs`, 'With both snapshots'])],
  ]
  for (const [side, steps] of [
    [16, 0],
    [16, 1e6],
    [256, 0],
    [2048, 0],
    [2048, 1e6],
  ]) {
    const times = builds.flatMap(([, { Minesweeper }]) => {
      const game = Minesweeper.fromBoard({ rows: side, cols: side, mineIndexes: [0] })
      for (let step = 0; step < steps; step++) game.toggleFlag(0, 0)
      const time = (read) =>
        medianMs(9, () => () => {
          for (let count = 0; count < 1000; count++)
            assert.ok(game.reveal(1, 1).ok && read() && game.undo().ok && read())
        })
      const both = [time(() => true), time(() => game.state)]
      game.dispose()
      return both
    })
    rows.push([`${side}×${side}`, steps, ...times])
  }
  printTable('Opening one cell and undoing it', rows)
}

function recordings() {
  const rows = [['Board', 'Build', 'Playing, ms', 'verify, ms', 'Times playing', 'Seek, ms', 'Times playing']]
  for (const side of [100, 1000]) {
    for (const [name, { Minesweeper }] of builds) {
      const board = Minesweeper.fromBoard(
        { rows: side, cols: side, mineIndexes: [0] },
        { win: 'open-and-flag', record: true },
      )
      let recording
      const playing = medianMs(3, () => () => {
        const game = board.clone()
        game.reveal(9, 9)
        for (let trips = 0; trips < 50; trips++) assert.ok(game.undo().ok && game.redo().ok)
        recording = game.recording()
        game.dispose()
      })
      const verify = medianMs(3, () => () => assert.ok(Minesweeper.verify(recording, board).ok))
      const replay = Minesweeper.replay(recording)
      const seek = medianMs(9, () => {
        replay.seek(0)
        return () => replay.seek(replay.length)
      })
      rows.push([`${side}×${side}`, name, playing, verify, verify / playing, seek, seek / playing])
      replay.dispose()
      board.dispose()
    }
  }
  printTable('A flood that is undone and redone 50 times, and a seek over all of it', rows)
}

function memory() {
  const measure = (build, work) =>
    JSON.parse(execFileSync(process.execPath, ['--expose-gc', `${folder}memory.mjs`, build, work]))
  const row = (label, work, show) => [label, ...builds.map(([build]) => show(measure(build, work)))]
  printTable('A 2048×2048 game played to the win, resident bytes a cell', [
    ['', 'Native', 'Wasm'],
    row('With floods', 'flood', figure),
    row('A move for every cell', 'singly', figure),
  ])
  const marks = (megabytes) => megabytes.map(Math.round).join(', ')
  printTable('A million games, resident MB after each quarter', [
    ['', 'Native', 'Wasm'],
    row('Dropped, yielding every 1,000', 'yields', marks),
    row('The same, read after a garbage collection', 'collects', marks),
    row('Dropped, never yielding', 'blocks', marks),
    row('Disposed, never yielding', 'disposes', marks),
  ])
}

const parts = { flood, moves, growth, recordings, memory }
assert.equal(native.backend(), 'native')
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts)) parts[name]()
