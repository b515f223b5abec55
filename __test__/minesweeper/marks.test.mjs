// The rules that options and marks add. `../games/property.test.mjs` plays them all against an oracle.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Minesweeper } from 'gridplay'

const board = (rows, options) => Minesweeper.fromBoard(rows.replaceAll(' ', '\n'), options)
const drawn = (game) => game.ascii().replaceAll('\n', ' ')

function followHints(game) {
  for (let hint = game.hint(); hint; hint = game.hint()) {
    assert.ok(game[hint.action === 'reveal' ? 'reveal' : 'toggleFlag'](hint.row, hint.col).ok)
  }
  return game.state.status
}

test('a question mark is a hidden cell that counts as no flag and protects nothing', () => {
  const game = board('*... ....')
  game.setMark(0, 3, 'question')
  assert.deepEqual(game.state.cells[0][3], { kind: 'hidden', adjacent: 0, questioned: true })
  assert.equal(game.state.minesLeft, 1)
  game.reveal(1, 3)
  assert.equal(drawn(game), 'H100 H100')
  game.undo()
  assert.equal(drawn(game), 'HHHQ HHHH')
  assert.deepEqual(Minesweeper.probabilitiesOf(game.ascii(), 1), game.probabilities())
})

test('the same mark again is ok, takes no step and tells no subscriber', () => {
  const game = board('*.')
  game.setMark(0, 0, 'flag')
  const { state } = game
  game.subscribe(() => assert.fail('nothing changed'))
  assert.deepEqual(game.setMark(0, 0, 'flag'), { ok: true, changed: [] })
  assert.equal(game.state, state)
  assert.equal(game.undo(2).code, 'NOTHING_TO_UNDO')
})

test('a chord that flags is one step, and needs exactly that many closed neighbours', () => {
  const game = board('*.. *..', { flood: false })
  game.reveal(0, 1)
  assert.equal(game.flagChord(0, 1).code, 'CANNOT_CHORD')
  for (const [row, col] of [
    [0, 2],
    [1, 1],
  ])
    game.reveal(row, col)
  assert.equal(game.flagChord(0, 1).code, 'CANNOT_CHORD')
  const last = board('*... *...', { win: 'open-and-flag' })
  last.reveal(0, 3)
  assert.deepEqual(last.flagChord(0, 1), { ok: true, changed: [0, 4] })
  assert.equal(last.state.status, 'won')
  last.undo()
  assert.deepEqual([drawn(last), last.state.status], ['H200 H200', 'playing'])
})

test('neighbours are the cells that touch one, from the top left', () => {
  const game = new Minesweeper({ rows: 3, cols: 4, mines: 1 })
  const names = (row, col) =>
    game
      .neighbours(row, col)
      .map((cell) => `${cell.row}${cell.col}`)
      .join(' ')
  assert.equal(names(0, 3), '02 12 13')
  assert.equal(names(1, 1), '00 01 02 10 12 20 21 22')
  assert.deepEqual(board('1x1x0 .').neighbours(0, 0), [])
  assert.throws(() => game.neighbours(3, 0), { code: 'OUT_OF_BOUNDS' })
})

test('hints and autoplay finish a board under every rule, whatever marks are on it', () => {
  for (const win of ['open', 'open-and-flag']) {
    for (const flags of ['protect', 'soft', 'mark']) {
      for (let seed = 0; seed < 10; seed++) {
        const game = new Minesweeper({ noGuess: true, win, flags, seed, start: { row: 4, col: 4 } })
        for (let cell = seed; cell < 81; cell += 3)
          game.setMark(Math.floor(cell / 9), cell % 9, cell % 2 ? 'flag' : 'question')
        assert.equal(game.clone().autoplay(), 'won')
        assert.equal(followHints(game), 'won')
      }
    }
  }
})

test('a hint names the mines that its reasons show', () => {
  const game = board('*..* ....', { flood: false })
  for (const [row, col] of [
    [1, 0],
    [1, 1],
    [0, 1],
  ])
    game.reveal(row, col)
  const { action, col, mines } = game.hint()
  assert.deepEqual({ action, col, mines }, { action: 'reveal', col: 2, mines: [0] })
  assert.deepEqual(new Minesweeper().hint().mines, [])
})

test('a save leaves out the options that are at their default, and keeps the others', () => {
  const saved = (options) => Object.keys(JSON.parse(new Minesweeper(options).save()).game.options).join(' ')
  assert.equal(saved({ win: 'open', flags: 'protect' }), 'rows cols mines firstClick flood noGuess')
  const game = new Minesweeper({ win: 'open-and-flag', flags: 'mark', start: { row: 1, col: 2 } })
  assert.deepEqual(Minesweeper.load(game.save()).options, game.options)
  assert.ok(Object.isFrozen(game.options.start) && Object.isFrozen(game.state.startCell))
})

test('fromBoard reads an ArrayBuffer, as fetch and file inputs give it', () => {
  const { buffer } = Uint8Array.of(2, 1, 0, 1, 1, 0)
  assert.equal(Minesweeper.fromBoard(buffer).exportBoard('text'), '.*')
})

test('a bad mark or option is named', () => {
  for (const [call, code, message] of [
    [() => new Minesweeper().setMark(0, 0, '?'), 'INVALID_ARGUMENT', /mark must be "none", "flag" or "question"/],
    [() => new Minesweeper({ win: 'flag' }), 'INVALID_ARGUMENT', /win must be "open" or "open-and-flag"/],
    [() => new Minesweeper({ start: { row: 1 } }), 'INVALID_ARGUMENT', /start.col must be an integer/],
    [() => new Minesweeper({ start: { row: 9, col: 0 } }), 'OUT_OF_BOUNDS', /start.row must be from 0 to 8/],
    [() => board('*.', { start: { row: 0, col: 1 } }), 'INVALID_ARGUMENT', /unknown option "start"/],
  ]) {
    assert.throws(call, { code, message })
  }
})
