import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Minesweeper } from 'gridplay'
import { needs, readJsonLines } from '../support/shared-data.mjs'

const board = (rows, options) => Minesweeper.fromBoard(rows.replaceAll(' ', '\n'), options)
const drawn = (game) => game.ascii().replaceAll('\n', ' ')
const mineCount = (game) => game.layout().filter((value) => value < 0).length

function revealSafeCells(game) {
  const { cols } = game.options
  game.layout().forEach((value, cell) => value >= 0 && game.reveal(Math.floor(cell / cols), cell % cols))
}

test('presets have their sizes, and options start from them', () => {
  const defaults = { firstClick: 'opening', flood: true, noGuess: false, win: 'open', flags: 'protect', record: false }
  assert.deepEqual(new Minesweeper().options, { rows: 9, cols: 9, mines: 10, ...defaults })
  assert.deepEqual(new Minesweeper('intermediate').options, { rows: 16, cols: 16, mines: 40, ...defaults })
  assert.deepEqual(new Minesweeper({ preset: 'expert', mines: 5, seed: 1 }).options, {
    rows: 16,
    cols: 30,
    mines: 5,
    ...defaults,
  })
})

test('the first reveal is safe, and an opening where the mines leave room for one', () => {
  for (let seed = 0; seed < 50; seed++) {
    const first = (options, row, col) => {
      const game = new Minesweeper({ rows: 5, cols: 5, seed, ...options })
      assert.equal(game.layout(), null)
      game.reveal(row, col)
      assert.equal(mineCount(game), options.mines)
      return game.layout()[row * 5 + col]
    }
    assert.equal(first({ mines: 16 }, 2, 2), 0)
    assert.equal(first({ mines: 21 }, 0, 0), 0)
    assert.ok(first({ mines: 21 }, 2, 2) >= 5)
    assert.equal(first({ mines: 24, firstClick: 'safe' }, 2, 2), 8)
  }
})

test("with firstClick 'any' the mines lie there at once, and the first reveal may lose", () => {
  const game = new Minesweeper({ rows: 1, cols: 9, mines: 4, firstClick: 'any' })
  game.reveal(0, game.layout().indexOf(-1))
  assert.equal(game.state.status, 'lost')
  assert.equal(game.startCell, null)
})

test('boards of any shape play to a win, and rows and columns never swap', () => {
  for (const [rows, cols, mines] of [
    [16, 10, 20],
    [10, 16, 20],
    [1, 9, 2],
    [9, 1, 2],
    [1, 1, 0],
    [2, 1500, 1],
  ]) {
    const game = new Minesweeper({ rows, cols, mines })
    game.reveal(rows - 1, cols - 1)
    revealSafeCells(game)
    const { status, cells, minesLeft } = game.state
    assert.deepEqual([status, cells.length, cells[0].length, minesLeft], ['won', rows, cols, 0])
    assert.equal(cells.flat().filter(({ kind }) => kind === 'flagged').length, mines)
  }
})

test('a flag protects its mine from a reveal', () => {
  const game = board('*. ..')
  game.toggleFlag(0, 0)
  assert.deepEqual(game.reveal(0, 0), { ok: false, code: 'FLAGGED' })
  assert.equal(game.reveal(1, 1).ok, true)
})

test('a flood leaves a wrong flag standing, and revealing that cell later still wins', () => {
  const game = board('.... .... ...*')
  game.toggleFlag(0, 1)
  game.reveal(2, 0)
  assert.equal(drawn(game), '0F00 0011 001H')
  game.toggleFlag(0, 1)
  game.reveal(0, 1)
  assert.equal(drawn(game), '0000 0011 001F')
  assert.equal(game.state.status, 'won')
})

test('without flood a reveal opens one cell', () => {
  assert.deepEqual(board('... ..*', { flood: false }).reveal(0, 0).changed, [0])
})

test('flags alone never win', () => {
  const game = board('*..')
  for (const col of [0, 1, 2]) game.toggleFlag(0, col)
  assert.deepEqual([game.state.status, game.state.minesLeft], ['ready', -2])
})

test('a chord beside a wrong flag loses, and shows that flag as wrong', () => {
  const game = board('*... .... ...*')
  game.reveal(1, 1)
  game.toggleFlag(0, 1)
  game.chord(1, 1)
  assert.equal(game.state.status, 'lost')
  assert.equal(drawn(game), 'XW00 1111 001M')
  assert.deepEqual(
    game.state.cells[0].slice(0, 2).map(({ kind }) => kind),
    ['exploded', 'wrong-flag'],
  )
})

test('undo and restart keep the mines and the start cell', () => {
  const game = new Minesweeper()
  game.reveal(4, 5)
  const layout = game.layout()
  for (const back of [game.undo, game.restart]) {
    back()
    assert.equal(game.state.status, 'ready')
    game.reveal(0, 0)
    assert.deepEqual([game.layout(), game.startCell], [layout, { row: 4, col: 5 }])
  }
  game.restart()
  assert.deepEqual([game.state.canUndo, game.state.canRedo], [false, false])
})

test('reset is a new game from the seed, and keeps given mines', () => {
  const game = new Minesweeper({ preset: 'expert', seed: 'first' })
  game.reveal(0, 0)
  game.reset({ seed: 9 })
  assert.equal(game.save(), new Minesweeper({ preset: 'expert', seed: '9' }).save())
  const given = board('*. ..')
  given.reveal(1, 1)
  given.reset()
  assert.deepEqual([given.seed, given.exportBoard('text'), drawn(given)], [null, '*.\n..', 'HH HH'])
})

test('the layout is a copy', () => {
  const game = board('*.')
  game.layout().fill(0)
  assert.deepEqual([...game.layout()], [-1, 1])
})

test('a result lists what its own move changed, however late it is read', () => {
  const game = Minesweeper.fromBoard({ rows: 40, cols: 700, mineIndexes: [0] })
  const result = game.reveal(39, 699)
  game.reset()
  assert.deepEqual(
    result.changed,
    Array.from({ length: 28_000 }, (_, cell) => cell),
  )
})

test('stats come only at the end, and count what was solved', () => {
  const game = board('..*.*.*..')
  game.reveal(0, 0)
  game.toggleFlag(0, 2)
  game.reveal(0, 3)
  assert.equal(game.stats(), null)
  game.reveal(0, 4)
  assert.deepEqual(game.stats(), { bbbv: 4, bbbvSolved: 2, openings: 2, clicks: 4 })
})

test("3BV and openings match boards from players' replays", needs('minesweeper/boards.jsonl'), () => {
  for (const { board: rows, bbbv, openings } of readJsonLines('minesweeper/boards.jsonl')) {
    const game = board(`${rows[0].length}x${rows.length}x${rows.join('').split('*').length - 1} ${rows.join(' ')}`)
    revealSafeCells(game)
    const stats = game.stats()
    assert.deepEqual([stats.bbbv, stats.bbbvSolved, stats.openings], [bbbv, bbbv, openings])
  }
})
