import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Minesweeper } from 'gridplay'

const CLEAN = '*...\n..*.\n....'
const read = (board) => Minesweeper.fromBoard(board).exportBoard('text')

test('a board as people type or save it reads as the clean one does', () => {
  const variants = {
    'byte order mark and CRLF': '\ufeff*...\r\n..*.\r\n....\r\n',
    'bare CR': '*...\r..*.\r....',
    'blank lines and indentation': '\n\n   *...\n\n\t..*.  \n ,, \n\u00a0....\n',
    spaces: '* . . .\n. . * .\n. . . .',
    'a spreadsheet': '"*";".";".";".";\n".";".";"*";".";\n.;.;.;.;\n;;;;',
    digits: '*,2,1,1\n1,2,*,1\n0,1,1,1',
    'full width': '＊２１１\n１，２，＊，１\n。。．\u3000．',
    'an ellipsis': '*…\n..*.\n….',
    'a title': 'Board 12 (easy)\n# saved on 2024-01-01\n*...\n..*.\n....',
    'a Chinese title': '扫雷 第1局\n*...\n..*.\n....',
    'a size line and a caption below': '4 X 3 × 2\n*...\n..*.\n....\nCreated by a generator',
  }
  for (const [name, text] of Object.entries(variants)) assert.equal(read(text), CLEAN, name)
})

test('a board that is ambiguous gets the line and column', () => {
  for (const [text, message] of [
    ['*...\n..*\n....', /^line 2, column 3: this row has 3 cells, and the first has 4$/],
    ['*...\r\n\r\n  ..*..', /^line 3, column 7: this row has 5 cells/],
    ['*.x.\n..*.', /^line 1, column 3: expected \*, \. or a digit, got "x"$/],
    ['*..ab.\n..*...', /^line 1, column 4/],
    ['*...\nsecond board\n....', /^line 2, column 1/],
    ['*,,.\n.,.', /^line 1, column 3: a cell is empty/],
    ['*,NaN,1\n1,1,0', /^line 1, column 3/],
    ['n/a 1 *\n0 1 1', /^line 1, column 1/],
    ['*,1.0\n1,1.0', /^line 1, column 4: a field holds more than one cell/],
    ['["*.", ".."]', /^line 1, column 4: a field holds more than one cell/],
    ['-1 1\n1 1', /^line 1, column 1/],
    ['3x4x2\n*...\n..*.\n....', /^line 1, column 1: the size is 3 wide and 4 high/],
    ['4x3x5\n*...\n..*.\n....', /gives 5 mines, but the board has 2/],
    ['only words', /^line 1, column 1/],
    [' \n', /no board/],
    ['**\n**', /needs a safe cell/],
  ]) {
    assert.throws(() => read(text), { code: 'INVALID_BOARD', message }, text)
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
