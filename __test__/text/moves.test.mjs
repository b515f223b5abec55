import assert from 'node:assert/strict'
import { test } from 'node:test'
import { moves, readsAs, refuses } from './readers.mjs'

const [gomoku, renju, four] = ['gomoku', 'renju', 'connect-four'].map(moves)
const wide = moves({ rows: 4, cols: 12, winLength: 4, gravity: true })

test('moves may be separated, joined or numbered, and a result may end those that name cells', () => {
  readsAs(gomoku, 'h8 i9 j10', [
    'h8i9j10',
    'H8, I9、J10',
    'h8-i9-j10',
    'h8 - i9 - j10',
    'h8_i9_j10',
    '1. h8 i9 2. j10',
    '1.h8 2.i9 3) j10',
    'Black\tWhite\nh8\ti9\nj10\t',
    'h8 i9 j10 1-0',
    'h8 i9 j10\n1/2-1/2\nWell played',
    'h8 i9 j10 *',
    'h8 i9 j10 ½-½',
  ])
  readsAs(four, '4453', [
    '4 4 5 3',
    '4,4;5\n3',
    '4-4-5-3',
    '4-4 5-3',
    '44 53',
    '4-4-5 3',
    '4\n4\n5\n3',
    '445\n3',
    '1. 4 4\n2. 5 3',
    '1. 44\n2. 53',
  ])
  readsAs(wide, '4 12 5', ['4,12\n5', '1. 4 12 2. 5'])
  assert.equal(four(' \n'), '')
})

test('a pass reads as people type it, and is never taken for a title', () => {
  readsAs(renju, 'h8 pass i9', ['H8, Pass, I9', 'h8passi9', '1. h8 pass\n2. i9', 'Game 1\nh8_pass_i9'])
  readsAs(renju, 'pass h8 pass', ['pass\nh8\npass'])
  refuses(renju, [['Black passes\nh8', /^line 1, column 1: /]])
  refuses(gomoku, [['pass\nh8', /^line 1, column 1: pass needs a game with fouls/]])
})

test('a move that is illegal or out of place gets the line and column', () => {
  refuses(gomoku, [
    ['h8\r\n i9 p1', /^line 2, column 5: expected a move from a1 to o15, got "p1"/],
    ['h16', /^line 1, column 1: expected a move from a1 to o15, got "h16"$/],
    ['h8 i', /^line 1, column 4: .* got "i"$/],
    ['Opening D4\nh8', /^line 1, column 1: .* got "Opening"/],
    ['hh ii', /^line 1, column 1: expected a move from a1 to o15, but/],
    ['h8 h8', /^line 1, column 4: move 2 is refused: the cell is occupied$/],
    ['4453', /^line 1, column 1: expected a move from a1/],
    ['h8 1-0 i9', /^line 1, column 8: nothing may follow the result/],
    ['1. h8 2. i9 4. g7', /^line 1, column 13: this dot makes a move's number, which is out of order/],
    ['h8,i9\nj10,\nk11,\nl12,', /^line 2, column 1: a field is empty/],
    ['h8,i9\n,j10', /^line 2, column 1: a field is empty/],
    ['2. i9 1. h8', /^line 1, column 1: this dot makes a move's number, which is out of order/],
    ['Black\tWhite\nh8\ti9\ni7\t\ng7\tj8', /^line 3, column 1: a field is empty/],
  ])
  refuses(four, [
    ['448', /^line 1, column 3: expected a column from 1 to 7, got "8"$/],
    ['4 -1', /^line 1, column 3/],
    ['1111111', /column 7: move 7 is refused: the column is full/],
    ['12121212', /column 8: move 8 is refused: the game is over/],
    [',4\n5,3', /^line 1, column 1: a field is empty/],
  ])
  refuses(wide, [['4453', /spaces between moves/]])
})

test('with gravity, a score, a date or the number of a line never becomes moves', () => {
  refuses(four, [
    ...['4453 2', '4453 12', '4453 1-1'].map((text) => [text, /^line 1, column 6: this number may be a score/]),
    ...['4453\n1-1', '1-1\n4 4 5 3', '1 2 3 4 5 6 7\n4453', '26-12-25\n4453'].map((text) => [
      text,
      /^line 2, column 1: the moves are joined in more than one way/,
    ]),
    ...['4 4 5 3 2-1', '4\n4\n2-1', '2\n4453'].map((text) => [text, /the moves are joined in more than one way/]),
    ['Move,Column\n1,4\n2,4\n3,5', /^line 2, column 1: the lines may be numbered/],
  ])
  refuses(wide, [['4 12 5\n1-1', /^line 2, column 1: the moves are joined in more/]])
})
