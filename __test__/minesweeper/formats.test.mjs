import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Minesweeper } from 'gridplay'

const CLEAN = '*...\n..*.\n....'
const read = (board) => Minesweeper.fromBoard(board).exportBoard('text')

test('bytes of another kind of file are called that', () => {
  for (const start of ['*rmv\0\x01', 'My\r\n*...\r\n....', 'PK\x03\x04\x14\0board.txt', '08 08 00 01 01 01']) {
    const message = /^not an MBF board: this is another kind of file/
    assert.throws(() => read(Buffer.from(start)), { code: 'INVALID_BOARD', message })
  }
})

test('MBF is width, height, count, then column and row for each mine', () => {
  const bytes = Uint8Array.of(4, 3, 0, 2, 0, 0, 2, 1)
  assert.deepEqual(Minesweeper.fromBoard(CLEAN).exportBoard('mbf'), bytes)
  assert.equal(read(bytes), CLEAN)
  assert.equal(read(Buffer.from([9, ...bytes]).subarray(1)), CLEAN)
  const many = new Minesweeper({ rows: 255, cols: 40, mines: 1000, firstClick: 'any' })
  assert.equal(read(many.exportBoard('mbf')), many.exportBoard('text'))
})

test('damaged MBF and mine lists are refused with their cause', () => {
  for (const [board, message] of [
    [Uint8Array.of(), /header takes 4 bytes/],
    [Uint8Array.of(4, 3, 0, 2, 0, 0), /2 mines take 8 bytes, got 6/],
    [Uint8Array.of(0, 3, 0, 0), /cols must be at least 1/],
    [Uint8Array.of(4, 3, 0, 1, 4, 0), /mine 1: col must be from 0 to 3, got 4/],
    [Uint8Array.of(4, 3, 0, 2, 1, 1, 1, 1), /index 5 is given twice/],
    [{ rows: 2, cols: 2, mineIndexes: [4] }, /from 0 to 3, got 4/],
    [{ rows: 2, cols: 2, mineIndexes: [2 ** 32 + 1] }, /got 4294967297/],
  ]) {
    assert.throws(() => read(board), { code: 'INVALID_BOARD', message })
  }
})

test('there is no board to export before the mines are laid', () => {
  assert.throws(() => new Minesweeper().exportBoard('text'), { code: 'INVALID_BOARD', message: /first reveal/ })
})
