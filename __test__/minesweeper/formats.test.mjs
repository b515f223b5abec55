import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Minesweeper } from 'gridplay'
import { random } from '../support/random.mjs'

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
    'a dated title and a sentence below': 'Daily 12.03.2025\n*...\n..*.\n....\nWell done.',
    'a title as wide as the board': 'Easy\n*...\n..*.\n....',
    'a banner and a remark that trails off': '*** Board 1 ***,,,\n*...\n..*.\n....\nTo be continued...',
    'figures around digits': 'Seed: 12345\n*211\n12*1\n0111\nTime: 12.34 s',
    'column letters': 'a b c d\n* . . .\n. . * .\n. . . .',
    tabs: '\t*\t.\t.\t.\n\t.\t.\t*\t.\n\t.\t.\t.\t.\t',
    'a table': '| * | . | . | . |\n| . | . | * | . |\n| . | . | . | . |',
    'a list for each line': '[\n\t["*",\t".", ".", "."],\n\t[".", ".", "*", "."],\n\t[".", ".", ".", "."]\n]',
    'a string for each line': '["*...",\n"..*.",\n"...."]',
    'framed cells': '[*][.][.][.]\n[.][.][*][.]\n[.][.][.][.]',
    'zeros for dots': '*000\n00*0\n0000',
    'digits from before a mine was added': '*100\n11*0\n0000',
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

const positionOf = (text) => Minesweeper.probabilitiesOf(text).values
const refused = (reader, text, message) => assert.throws(() => reader(text), { code: 'INVALID_BOARD', message }, text)

test('a row with a remark or a slip is never dropped as a caption', () => {
  const edits = [
    (row) => `${row} last row here`,
    (row) => `${row}<-here`,
    (row) => `${row} 这一行`,
    (row) => `top: ${row}`,
    (row) => `row1:${row}`,
    (row) => `${row.slice(0, -1)} one short`,
    (row) => `ox${row.slice(2)}`,
    (row) => `${row.slice(0, -2)}xo`,
    (row) => `${row[0]}x${row.slice(2)} with both`,
  ]
  for (const [reader, rows] of [
    [read, ['*...', '....', '...*']],
    [read, ['*.......*', '.........']],
    [read, ['* . . .', '. . . .', '. . . *']],
    [read, ['*1000', '11011', '0001*']],
    [positionOf, ['1HHH', 'HHHH', 'HHHH']],
  ]) {
    for (const edit of edits) {
      for (const at of rows.keys()) {
        refused(reader, rows.with(at, edit(rows[at])).join('\n'), new RegExp(`^line ${at + 1}, `))
      }
    }
  }
  for (const text of [
    '*,no idea,.\n.,.,.',
    '*\tno idea\t.\n.\t.\t.',
    '* about 1 0\n1 1 0',
    '**ox**\n......',
    '雷雷雷\n...',
    'ox...\n*....',
  ]) {
    refused(read, text, /^line 1, /)
  }
  refused(read, '*100\n1100\n0000 last row', /^line 3, column 6/)
})

test('a row in other symbols is never dropped as a caption', () => {
  for (const [reader, row, rest] of [
    [read, 'oxoo', '....\n...*'],
    [read, 'Xooo', '....\n...*'],
    [read, '雷空空空', '....\n...*'],
    [read, 'o x o o', '. . . .\n. . . *'],
    [read, 'oxoooooo.', '.........\n........*'],
    [read, 'oo*oo mine', '.....\n....*'],
    [positionOf, 'BBXX', 'HHHH\nH11H'],
  ]) {
    refused(reader, `${row}\n${rest}`, /^line 1, column 1: expected/)
    refused(reader, `${rest}\n${row}`, /^line 3, column 1: expected/)
  }
  for (const title of ['Easy', 'Anna', '扫雷游戏']) assert.equal(read(`${title}\n${CLEAN}`), CLEAN, title)
  assert.equal(read('Ann vs Bob\n*..\n...'), '*..\n...')
})

test('a figure in a caption is no row unless it could count mines', () => {
  for (const [caption, cols] of [
    ['Time: 45.67', 5],
    ['Score: 1200', 5],
    ['Score: 1200', 4],
    ['Seed: 12345678', 8],
  ]) {
    const board = `${'*1'.padEnd(cols, '0')}\n${'11'.padEnd(cols, '0')}`
    const position = board.replace('*', 'H')
    assert.equal(read(`${caption}\n${board}`), read(board), caption)
    assert.deepEqual(positionOf(`${caption}\n${position}`), positionOf(position), caption)
  }
  refused(read, 'top: 1110\n1*10\n1110', /^line 1, /)
  refused(read, '0100 top\n11*0\n0000', /^line 1, /)
})

test('blank rows and edge columns never vanish where blanks may be cells', () => {
  for (const end of [',', ';', '\t', '|']) {
    for (const text of ['*,*\n2,2\n,\n2,2\n*,*', '*,1,\n1,1,\n,,', ',,\n,1,1\n,1,*', '*,1,\n1,1,']) {
      refused(read, text.replaceAll(',', end), /^line \d, column \d: a cell is empty/)
    }
  }
  refused(read, '|*|1| |\n|1|1| |\n| | | |', /^line 1, column 1: a cell is empty/)
  refused(positionOf, 'F,1,\n1,1,', /^line 1, column 1: a cell is empty/)
  refused(positionOf, '0,1,F,\n0,1,1,', /^line 1, column 1: a cell is empty/)
  for (const text of ['|*|1|\n|1|1|', '\t* 1\n\t1 1', '["*",1],\n[1,1]', 'Small,,\n*,1\n\n1,1', '2x2x1\n*,1,\n1,1,']) {
    assert.equal(read(text), '*.\n..', text)
  }
})

test('what is no part of one board is refused at its line', () => {
  for (const [text, message] of [
    ['*1  \n11  \n  11\n  1*', /^line 3, column 1: a cell is empty/],
    ['*\t\t\n\t*\t\n\t\t*', /^line \d, column \d: a cell is empty/],
    ['* *...\n* ....\n* ...*', /^line 1, column 1: this \* may be a bullet/],
    ['*...\n....\n\n...*\n....', /^line 3, column 1: another board may begin/],
    ['*..\n..*\n100', /^line 3, column 1: the digits/],
  ]) {
    refused(read, text, message)
  }
  assert.equal(read('*1\n  11\n  11\n  1*'), '*.\n..\n..\n.*')
  for (const text of ['*.\n\n..\n\n..\n\n.*', '2x4x2\n*.\n..\n\n..\n.*'])
    assert.equal(read(text), '*.\n..\n..\n.*', text)
})

test('an empty field never shifts the rest of its row', () => {
  for (const end of [',', ';', '\t', '|']) {
    for (const text of ['*,,1\n1,,*', '*, ,1\n1, ,*', ',*,1\n1,*,']) {
      refused(read, text.replaceAll(',', end), /^line \d, column \d: a cell is empty/)
    }
  }
})

test('rows that are not a line each are refused', () => {
  const cells = [
    ['*', '.'],
    ['.', '.'],
  ]
  for (const text of [JSON.stringify(cells), JSON.stringify(cells, null, 2), '[["*"],["."]]', '*. ..', '*.|..']) {
    refused(read, text, /write a line for each row/)
  }
})

test('numbering and sizes never become cells', () => {
  for (const [text, message] of [
    ['1 2 3 4\n* . . .\n. . . *', /numbered/],
    ['*100\n1100\n0123', /numbered/],
    ['1 *...\n2 ....\n3 ...*', /numbered/],
    ['*100 3\n1111 2\n001* 1', /numbered/],
    ['01 *...\n02 ...*', /numbered/],
    ['1. *...\n2. ...*', /numbered/],
    ['. 1 2\n1 * 1\n2 1 1', /numbered/],
    ['2 2\n*.\n..', /may be a size/],
    ['2 2\n* *\n. .', /may be a size/],
    ['3 3 1\n*10\n110\n000', /may be a size/],
    ['2025\n*...\n...*', /do not count its mines/],
    ['*... 1\n.... 0\n*..* 2', /do not count its mines/],
    ['12.03.2025\n*100000000\n1100000000', /do not count its mines/],
    ['9 9 10\n*100\n1100', /do not count its mines/],
    ['16 30\n*100\n1100', /do not count its mines/],
    ['1000\n*100\n1100', /do not count its mines/],
    ['2025\n*000\n0000', /do not count its mines/],
    ['*100 1\n1100 0\n0000 0', /do not count its mines/],
    ['0 *.\n1 ..', /numbered/],
  ]) {
    refused(read, text, message)
  }
  refused(positionOf, '2 2\nHH\nHH', /^line 1, column 1: this may be a size/)
  refused(positionOf, '1 HH\n2 HH', /^line 1, column 1: rows or columns are numbered/)
  assert.equal(read('2x3x2\n2 2\n* *\n. .'), '..\n**\n..')
})

test('digits that count the mines, or did before one was moved, are cells', () => {
  for (const text of ['22\n**\n22', '2 2\n* *\n2 2', '*..\n.21\n.*.', '*..\n.10\n...', '0100\n1100\n000*', '*0\n00']) {
    assert.equal(read(text), text.replaceAll(' ', '').replaceAll(/\d/g, '.'), text)
  }
})

test('numbers that are no board do not make one without mines', () => {
  refused(read, 'Meeting notes\n12.03.2025\nWe agreed to ship.', /^line 2, column 1: the digits/)
  for (const text of ['08 08 00 02 01 01 03 02', '08 08 00 02\n01 01 03 02', '0100\n0001', '9 1\n1 1']) {
    refused(read, text, /^line 1, column 1/)
  }
  assert.equal(read('00\n00'), '..\n..')
})

test('every board that play can give reads back, in every way of spacing it', () => {
  const { below, pick } = random(3)
  for (let round = 0; round < 300; round++) {
    const [rows, cols] = [1 + below(6), 1 + below(6)]
    const between = pick(['', ' ', ',', '\t', ' | '])
    const game = new Minesweeper({ rows, cols, mines: below(rows * cols), firstClick: 'any', seed: round })
    const zero = pick(['0', '.'])
    const cells = Array.from(game.layout(), (value) => (value < 0 ? '*' : value || zero))
    const lines = Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols).join(between))
    assert.equal(read(lines.join('\n')), game.exportBoard('text'))
  }
})

test('bytes of another kind of file are called that', () => {
  for (const start of ['*rmv\0\x01', 'My\r\n*...\r\n....', 'PK\x03\x04\x14\0board.txt', '08 08 00 01 01 01']) {
    refused(read, Buffer.from(start), /^not an MBF board: this is another kind of file/)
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
