import assert from 'node:assert/strict'
import { test } from 'node:test'
import { InARow } from 'gridplay'
import { random } from '../support/random.mjs'

const WIDE = { rows: 4, cols: 12, winLength: 4, gravity: true }

test('a1 is the bottom left, columns go on from z to aa, and with gravity they count from 1', () => {
  const big = InARow.fromMoves({ rows: 100, cols: 100, winLength: 5 }, 'a1 z2 aa3 cv100')
  assert.deepEqual(
    big.moves().map(({ row, col }) => [row, col]),
    [
      [99, 0],
      [98, 25],
      [97, 26],
      [0, 99],
    ],
  )
  assert.deepEqual(InARow.fromMoves(WIDE, '12 1').moves(), [
    { row: 3, col: 11 },
    { row: 3, col: 0 },
  ])
})

test('fromMoves reads what notation writes, on any board', () => {
  const { below, pick } = random(1)
  for (let round = 0; round < 40; round++) {
    const options = { rows: 5 + below(20), cols: 1 + below(60), winLength: 5, gravity: round % 2 === 0 }
    const game = new InARow(options)
    for (let moves = below(20); moves > 0 && game.state.status === 'playing'; moves--) {
      const { row, col } = pick(game.legalMoves())
      game.play(row, col)
    }
    assert.equal(InARow.fromMoves(options, game.notation()).save(), game.save())
  }
})

test('moves as people type them read as clean ones do', () => {
  for (const typed of [
    'h8i9j10',
    'H8, I9, J10',
    '\ufeff\r\n  h8\r\n\r\n\ti9 j10\r\n',
    'Ｈ８，ｉ９、ｊ１０',
    'h8-i9-j10',
    'h8_i9_j10',
    '第1局\nh8 i9 j10',
    '1. h8 i9 2. j10',
    '1. h8 2. i9 3. j10',
    'Black\tWhite\nh8\ti9\nj10\t',
    'Final game, 2024\nh8 i9 j10',
    '五子棋\nh8 i9 j10',
  ]) {
    assert.equal(InARow.fromMoves('gomoku', typed).notation(), 'h8 i9 j10', typed)
  }
  for (const typed of [
    '4 4 5 3',
    '4,4;5\n3',
    '４４５３',
    '4-4-5-3',
    '4-4 5-3',
    '1. 4 4\n2. 5 3',
    'Game 1\n4453',
    'Connect-4 on 7x6, exercise 2: win in 3\n4453',
    'Connect 4, round #2\n4453',
    'Player 1 vs Player2, 12 March 2024\n4453',
  ]) {
    assert.equal(InARow.fromMoves('connect-four', typed).notation(), '4453', typed)
  }
})

test('moves that are ambiguous or illegal get the line and column', () => {
  for (const [options, moves, message] of [
    ['gomoku', 'h8\r\n i9 p1', /^line 2, column 5: expected a column from a to o, got "p"$/],
    ['gomoku', 'h16', /^line 1, column 2: expected a row from 1 to 15, got "16"$/],
    ['gomoku', 'h8 i', /^line 1, column 5: .* got the end of the line$/],
    ['gomoku', 'h8 h8', /^line 1, column 4: move 2 is refused: the cell is occupied$/],
    ['gomoku', '4453', /^line 1, column 1: expected a move such as a1/],
    ['gomoku', 'hello', /^line 1, column 1/],
    ['gomoku', 'Moves h8\ni9', /^line 1, column 1/],
    ['connect-four', 'Moves: 44\n53', /^line 1, column 1/],
    ['gomoku', '黑h8\n白i9\nj10', /^line 1, column 1/],
    ['gomoku', 'Ход с3\ni9', /^line 1, column 1/],
    ['gomoku', 'h8 pass', /^line 1, column 4: pass needs a game with fouls/],
    ['gomoku', 'pass\nh8', /^line 1, column 1: pass needs a game with fouls/],
    ['connect-four', 'Opening 44\n53', /^line 1, column 1/],
    ['connect-four', 'Red 4\nYellow 4\n5', /^line 1, column 1/],
    ['connect-four', 'Red plays in 4\n53', /^line 1, column 1/],
    ['connect-four', 'Game 1 (4-4)\n53', /^line 1, column 1/],
    ['connect-four', 'Player 1 4\n53', /^line 1, column 1/],
    ['connect-four', 'Game 4453\n12', /^line 1, column 1/],
    [WIDE, 'Red 10\n5', /^line 1, column 1/],
    ['connect-four', '4453\n1-1', /^line 2, column 1: this may hold a score/],
    ['connect-four', '4-4-5-3 2-1', /^line 1, column 1: this may hold a score/],
    ['connect-four', '1-1\n4 4 5 3', /^line 1, column 1: this may hold a score/],
    [WIDE, '4 12 5\n1-1', /^line 2, column 1: this may hold a score/],
    ['connect-four', 'Move,Column\n1,4\n2,4\n3,5', /^line 2, column 1: the lines may be numbered/],
    ['connect-four', '1\t4\t4\n2\t5\t3', /^line 1, column 1: the lines may be numbered/],
    ['connect-four', '1 2 3 4 5 6 7\n4453', /^line 2, column 1: this line is written unlike/],
    ['connect-four', '26-12-25\n4453', /^line 2, column 1: this line is written unlike/],
    ['connect-four', ',4\n5,3', /^line 1, column 1: a cell of this table is empty/],
    ['renju', 'Black\tWhite\nh8\ti9\ni7\t\ng7\tj8', /^line 3, column 1: a cell of this table is empty/],
    ['renju', '1. h8 2. i9 4. g7', /^line 1, column 13: this move number is out of order/],
    ['renju', '2. i9 1. h8', /^line 1, column 1: this move number is out of order/],
    ['renju', '1. h8\n3. i7\n2. i9', /^line 2, column 1: this move number is out of order/],
    ['connect-four', '448', /^line 1, column 3: expected a column from 1 to 7, got "8"$/],
    ['connect-four', '4 -1', /^line 1, column 3/],
    ['connect-four', '1111111', /column 7: move 7 is refused: the column is full/],
    ['connect-four', '12121212', /column 8: move 8 is refused: the game is over/],
    [WIDE, '4453', /with spaces between moves/],
  ]) {
    assert.throws(() => InARow.fromMoves(options, moves), { code: 'INVALID_BOARD', message }, moves)
  }
})

test('a title is passed over, or refused as one that may hold moves', () => {
  const read = (options, title) => InARow.fromMoves(options, `${title}\n${options === 'gomoku' ? 'i9' : '53'}`)
  for (const [options, titles] of [
    ['connect-four', ['White wins in 5', 'Mate in 3', 'Chapter 2', 'Tournament 1', 'Season 2', 'Puzzle 123']],
    ['connect-four', ['Ann vs Bob, 3 May', 'Ann (1234) vs Bob (1456)', 'Ann - Bob 1-0', 'Final of 1975']],
    ['gomoku', ['Gomoku 15x15', 'Group A 2024', 'Ann - Bob 1-1', 'Played 12.03.2025']],
  ]) {
    for (const title of titles) assert.equal(read(options, title).state.moveCount, options === 'gomoku' ? 1 : 2, title)
  }
  for (const [options, titles] of [
    ['connect-four', ['Opening 4458', 'Opening 44-53-8', 'Opening (4453)', 'Board 445', 'Ann 4']],
    ['gomoku', ['Black 8h', 'Black H 8', 'Opening h-8', 'Opening (8,8)']],
  ]) {
    const message = /^line 1, column 1: this title may hold moves/
    for (const title of titles) assert.throws(() => read(options, title), { code: 'INVALID_BOARD', message }, title)
  }
})

test('a caption that may say who is to move needs turn', () => {
  for (const diagram of ['XO.\n...\n...', 'X O .\n. . .\n. . .']) {
    for (const caption of ['O to move', 'O to play and win', 'White wins', 'Player 2', '白先']) {
      for (const [text, line] of [
        [`${caption}\n${diagram}`, 1],
        [`${diagram}\n${caption}`, 4],
      ]) {
        const message = new RegExp(`^line ${line}, column 1: this may say who is to move`)
        assert.throws(() => InARow.fromBoard('tic-tac-toe', text), { code: 'INVALID_BOARD', message }, text)
        assert.equal(InARow.fromBoard('tic-tac-toe', text, { turn: 2 }).state.turn, 2, text)
      }
    }
  }
})

test('column letters above a diagram name no side', () => {
  const diagram = InARow.fromMoves('renju', 'h8').ascii()
  assert.equal(InARow.fromBoard('renju', `A B C D E F G H I J K L M N O\n${diagram}`).state.turn, 2)
})

test('a pass reads as people type it, and is never taken for a title', () => {
  for (const typed of ['h8 pass i9', 'H8, Pass, I9', 'h8passi9', '1. h8 pass\n2. i9', 'Game 1\nh8_pass_i9']) {
    assert.equal(InARow.fromMoves('renju', typed).notation(), 'h8 pass i9', typed)
  }
  assert.equal(InARow.fromMoves('renju', 'pass\nh8').notation(), 'pass h8')
  assert.throws(() => InARow.fromMoves('renju', 'Black passes\nh8'), { code: 'INVALID_BOARD', message: /^line 1, / })
})

test('a diagram as people type it reads as the clean one does, or is refused', () => {
  const read = (text) => InARow.fromBoard('tic-tac-toe', text).ascii()
  for (const typed of [
    '\ufeffx . o\r\n. x .\r\n. . o\r\n',
    'X,-,O\n_,X,+\n.,.,O',
    '| X | . | O |\n| . | X | . |\n| . | . | O |',
    'Ｘ．Ｏ\n·Ｘ·\n。。Ｏ',
    'Puzzle 3\nX.O\n.X.\n..O\nWho wins?',
  ]) {
    assert.equal(read(typed), 'X.O\n.X.\n..O', typed)
  }
  for (const [typed, message] of [
    ['X.O\n.X.\n..0', /^line 3, column 3: expected X, O or \., got "0"$/],
    ['X.O\n.X.\n..O\n... one too many', /^line 4, /],
    ['X| |O\n.|X|.\n.|.|O', /^line 1, column \d: a cell is empty/],
    ['3 X.O\n2 .X.\n1 ..O', /^line 1, column 1: rows or columns are numbered/],
    ['X|O| \n |X| \n | |O', /^line 2, .*a blank is no cell$/],
    ['X.O\n.X.', /^line 1, column 1: expected 3 × 3 cells/],
  ]) {
    assert.throws(() => read(typed), { code: 'INVALID_BOARD', message }, typed)
  }
})
