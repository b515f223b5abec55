import assert from 'node:assert/strict'
import { test } from 'node:test'
import { InARow, Minesweeper } from 'gridplay'
import { random } from '../support/random.mjs'
import { board, diagram, position, readsAs, refuses } from './readers.mjs'

const noughts = diagram('tic-tac-toe')

/** Ways to write a row: what stands before, between and after its cells. */
const STYLES = [
  ['', '', ''],
  ['', ' ', ''],
  ['', ',', ''],
  ['', '\t', ''],
  [' ', ' | ', ' '],
  ['| ', ' | ', ' |'],
  ['|', '', '|'],
  ['"', '";"', '"'],
  ['  "', '', '",'],
  ['  ["', '", "', '"],'],
]
const draw = (rows, [before, between, after]) => rows.map((cells) => before + cells.join(between) + after).join('\n')

test('a board reads the same with any separators', () => {
  readsAs(board, '*...\n..*.\n....', [
    '\n\n   *...\n\n\t..*.  \n ,, \n\u00a0....\n',
    '"*";".";".";".";\n".";".";"*";".";\n.;.;.;.;\n;;;;',
    '*,2,1,1\n1,2,*,1\n0,1,1,1',
    '4 X 3 × 2\n*...\n..*.\n....',
    'a b c d\n* . . .\n. . * .\n. . . .',
    '\t*\t.\t.\t.\n\t.\t.\t*\t.\n\t.\t.\t.\t.\t',
    '[\n\t["*",\t".", ".", "."],\n\t[".", ".", "*", "."],\n\t[".", ".", ".", "."]\n]',
    '["*...",\n"..*.",\n"...."]',
    '["*   ", \n "  * ", \n "    "]',
    '|*| | | | \n| | |*| | \n| | | | | ',
    '[*][.][.][.]\n[.][.][*][.]\n[.][.][.][.]',
    '[\n  "*   ",\n  "  * ",\n  "    "\n]',
  ])
})

test('every board reads back in every style, with zeros as 0, dots or blanks', () => {
  const { below } = random(3)
  for (let round = 0; round < 300; round++) {
    const [rows, cols] = [3 + below(4), 3 + below(4)]
    const game = new Minesweeper({ rows, cols, mines: 1 + below(5), firstClick: 'any', seed: round })
    const layout = Array.from({ length: rows }, (_, row) => [...game.layout()].slice(row * cols, (row + 1) * cols))
    for (const zero of '0. ') {
      const cells = layout.map((row) => row.map((value) => (value < 0 ? '*' : value || zero)))
      readsAs(
        board,
        game.exportBoard('text'),
        STYLES.map((style) => draw(cells, style)),
      )
    }
  }
})

test('a space is a cell only where rows are equally long, and it counts no mine', () => {
  assert.equal(board('*   \n    \n   *'), '*...\n....\n...*')
  readsAs(board, '*.\n..', ['  *1\n  11', '* 1\n1 1', '\t* 1\n\t1 1', '2x2x1\n*,1,\n1,1,'])
  assert.equal(board('1* \n11 '), '.*\n..')
  assert.deepEqual(position('H1 \nH1 '), position('H10\nH10'))
  readsAs(position, '1H\nHH', ['  1H\n  HH', '1,H,\nH,H,', '1 H\nH H'])
  readsAs(position, '01H\n01H', ['3x2x1\n 1H\n 1H'])
  readsAs(position, '1HH\n1HH', ['    1HH\n    1HH', '\n  1HH\n  1HH\n    '])
  refuses(board, [
    ['\n    1*1\n    111\n', /^line 2, column 1: blanks may be cells or padding/],
    ['[" * ","   ","*  "]', /write a line for each row/],
    ['[["*","1"],["1","1"]]', /write a line for each row/],
    ['*1\n11\n  11\n  1*', /^line 1, column 1: blanks may be cells or padding here; give each cell a symbol$/],
    ['*\n\n   *', /^line 1, column 1: blanks may be cells/],
    ['*,1,\n1,1', /^line 2, column 1: blanks may be cells/],
    ['\t*  \n\t  *', /no cell is safe; write \. for each/],
    ['   \n   ', /a board needs a mine/],
  ])
  refuses(position, [['F,1,\n1,1,', /a blank may be open or hidden; write 0 or H/]])
})

test('without a size line, a board needs a mine and its digits must count the mines', () => {
  refuses(board, [
    ['...\n...', /^line 1, column 1: a board needs a mine, written \*, or a size such as 9x9x0$/],
    ['Meeting notes\n12.03.2025', /^line 2, column 1: a board needs a mine/],
    ['*000\n0000', /^line 1, column 2: expected 1, which counts the mines, or \., got "0"/],
    ['2025\n*...\n...*', /^line 1, column 1: expected 1, /],
    ['1 2 3 4\n* . . .\n. . . *', /^line 1, column 3: expected 1, /],
    ['3x4x2\n*...\n..*.\n....', /^line 2, column 1: this row has 4 cells, not 3/],
    ['4x4x2\n*...\n..*.\n....', /expected 4 lines of cells, got 3/],
    ['4x3x5\n*...\n..*.\n....', /gives 5 mines, but the board has 2/],
    ['**\n**', /no cell is safe/],
    ['', /no board/],
    ['0x0x0', /no board/],
  ])
  assert.equal(board('4x2x1\n*000\n0900'), '*...\n....')
  const empty = new Minesweeper({ rows: 2, cols: 3, mines: 0, firstClick: 'any' }).exportBoard('text')
  assert.deepEqual([empty, board(empty)], Array(2).fill('3x2x0\n...\n...'))
})

test('without a size line, rows are spaced alike and are of one board', () => {
  const uneven = [
    '*,,.\n.,,*',
    ',*,.\n.,*,',
    '*,1.0\n1,1.0',
    '[["*","."],[".","."]]',
    '*. ..',
    '* *...',
    '1 *..\n2 ...',
  ]
  refuses(
    board,
    uneven.map((text) => [text, /^line \d, column \d+: the spacing changes; write a line for each row/]),
  )
  refuses(position, [['2 2\nHH\nHH', /^line 2, column 2: the spacing changes/]])
  refuses(board, [
    ['*...\n..*\n....', /^line 2, column 1: this row has 3 cells, not 4; give each a symbol/],
    ['*.x.\n..*.', /^line 1, column 3: expected \*, \. or a digit, got "x"/],
    ['*.\0.', /^line 1, column 3: .* got "\\u0000"$/],
    ['*...\n....\n\n...*\n....', /^line 3, column 1: another board may begin here/],
  ])
  readsAs(board, '*.\n..\n..\n.*', ['*.\n\n..\n\n..\n\n.*', '2x4x2\n*.\n. .\n\n..\n.*'])
})

test('every diagram reads back in every style, with rules and labels', () => {
  const { below, pick } = random(4)
  for (let round = 0; round < 100; round++) {
    const options = pick(['tic-tac-toe', 'connect-four', 'gomoku'])
    const game = new InARow(options)
    for (let moves = 1 + below(4); moves > 0; moves--) game.play(...Object.values(pick(game.legalMoves())))
    const { rows, cols } = game.options
    for (const empty of '.-_ ') {
      const cells = game.state.cells.map((row) => row.map((player) => `${empty}XO`[player]))
      const texts = STYLES.map((style) => draw(cells, style))
      const labelled = [1, 4, 5].map((style) =>
        texts[style]
          .split('\n')
          .map((row, at) => `${rows - at} `.padStart(3) + row)
          .join('\n'),
      )
      const [letters, numbers] = [(col) => String.fromCharCode(65 + col), (col) => col].map((name) =>
        Array.from({ length: cols }, (_, col) => name(col)).join(' '),
      )
      const ruled = texts[4].replaceAll('\n', `\n${Array(cols).fill('---').join('+')}\n`)
      readsAs(diagram(options), game.ascii(), [
        ...texts,
        ruled,
        ...labelled.flatMap((text) => [`${letters}\n${text}`, `${text}\n${numbers}`]),
      ])
    }
  }
})

test('a diagram as people draw it reads as the clean one does, or is refused', () => {
  readsAs(noughts, 'XO.\n.X.\n...', [
    'ＸＯ．\n·Ｘ·\n。。。',
    ' X | O |\n---+---+---\n   | X |\n---+---+---\n   |   |',
    '┌───┬───┬───┐\n│ X │ O │   │\n├───┼───┼───┤\n│   │ X │   │\n├───┼───┼───┤\n│   │   │   │\n└───┴───┴───┘',
    '|   | a | b | c |\n|---|---|---|---|\n| 3 | X | O |   |\n| 2 |   | X |   |\n| 1 |   |   |   |',
    '---------\n| X O   |\n|   X   |\n|       |\n---------',
    '[X][O][ ]\n[ ][X][ ]\n[ ][ ][ ]',
    'X|O| \n-|-|-\n |X| \n-|-|-\n | | ',
    'XO.\n.X.\n...\n---',
    ',1,2,3\nA,x,o,\nB,,x,\nC,,,',
    '  a b c\n3 X O . 3\n2 . X . 2\n1 . . . 1\n  a b c',
    '\nXO \n X \n   \n  ',
  ])
  refuses(noughts, [
    ['X.O\n.X.\n. . 0', /^line 3, column 5: expected X, O or \., got "0"/],
    ['X| |O\n.|X|.\n.|.|O', /^line 1, column 1: this row has 2 cells, not 3; give each a symbol/],
    ['XO\n X\n  O', /^line 1, column 1: blanks may be cells or padding/],
    ['X.O\n.X.', /^line 1, column 1: expected 3 lines of cells, got 2$/],
  ])
})
