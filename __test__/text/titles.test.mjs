import assert from 'node:assert/strict'
import { test } from 'node:test'
import { random } from '../support/random.mjs'
import { needs, readJsonLines } from '../support/shared-data.mjs'
import { board, diagram, moves, position, readsAs, refuses } from './readers.mjs'

const SAMPLES = [
  [board, '*...\n..*.\n....'],
  [position, '1HHH\nHHHH'],
  [diagram('tic-tac-toe'), 'XO.\n.X.\n...'],
  [moves('gomoku'), 'h8 i9\nj10'],
  [moves('connect-four'), '4453\n2211'],
]
const around = (title, data) => [`${title}\n${data}`, `${data}\n\n${title}\n`]

test('the reference texts are read or refused as they must be', needs('texts.jsonl'), () => {
  const cases = readJsonLines('texts.jsonl')
  assert.equal(cases.length, 46)
  for (const { reader, options, text, must, gives } of cases) {
    const readers = {
      board,
      position: (typed) => position(typed).length,
      diagram: diagram(options),
      moves: moves(options),
    }
    let read
    try {
      read = readers[reader](text)
    } catch (error) {
      assert.notEqual(must, 'read', `${text}: ${error.message}`)
      assert.match(`${error.code} ${error.message}`, /^INVALID_BOARD line \d+, column \d+: /, text)
      continue
    }
    assert.equal(read, gives, text)
  }
})

test('Unicode forms, case, line ends and empty lines around the data make no difference', () => {
  const wide = (text) => text.replace(/[!-~]/g, (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0))
  for (const [reader, clean] of SAMPLES) {
    readsAs(reader, clean, [
      ...['\r\n', '\r', '\u2028', '\x85'].map((end) => clean.replaceAll('\n', end)),
      `\ufeff${clean}\r\n\x1a`,
      `\n\n${clean}\n\n`,
      clean.replaceAll('\n', '\u200b\n'),
      wide(clean).replaceAll(' ', '\u3000'),
      clean.toUpperCase(),
      clean.toLowerCase(),
      clean.replaceAll('...', '…'),
      clean.replaceAll('.', '。'),
      clean.replaceAll(' ', '\xa0'),
    ])
  }
})

test('a title starts with "# ", is a tag, or starts with a word and holds no data, in any language', () => {
  const titles = [
    '# 2031-05-17: h8, *.., 4453',
    '[Event "Club 44"]',
    'Easy',
    'Passau final',
    "I'm lost",
    'Задача',
    '今日练习',
    '```',
  ]
  for (const [reader, clean] of SAMPLES)
    readsAs(
      reader,
      clean,
      titles.flatMap((title) => around(title, clean)),
    )
  const figures = ['Runde 4', 'Ronda 4', '第1局', 'Daily 12.03.2025', 'Time: 45.67 s', 'Ann - Bob 1-1', 'Size 15x15']
  for (const [reader, clean] of SAMPLES.slice(0, 4)) {
    readsAs(
      reader,
      clean,
      figures.flatMap((title) => around(title, clean)),
    )
  }
})

test('any other line is data, wholly, or is refused with its place and how to write a title', () => {
  const doubtful = [
    ['*** Board ***', 'top: *...', 'ox..', 'To be continued...', 'row . . . .', 'x100', 'o x o o', '#...'],
    ['top: 1HHH', 'HHxH', 'X11H', 'X X X X', 'row H H H H'],
    ['RY..', '... one more', '=== Puzzle ==='],
    ['Moves h7', 'Blackh7', '黑h7', 'p1', 'с3', 'I 9', '12 March'],
    ['Game 44', 'Runde 4', 'Player 4', 'Red 4', '第1局', 'Final of 1975'],
  ]
  for (const [index, [reader, clean]] of SAMPLES.entries()) {
    for (const title of doubtful[index]) {
      const [above, below] = around(title, clean)
      const at = (line) => new RegExp(`^line ${line}, column \\d+: expected .* starts with "# "$`)
      refuses(reader, [
        [above, at(1)],
        [below, at(clean.split('\n').length + 2)],
      ])
    }
    refuses(reader, [
      [clean.replace('\n', '\nSecond game\n'), /^line 2, column 1: .* got "Second". A title stands above or below/],
      [clean.replace('\n', '\n# Second\n'), /^line 2, column 1: /],
      ['only words', /^line 1, column 1: expected .+, but the text holds only titles$/],
    ])
  }
})

test('a row with a remark or a slip is never dropped as a title', () => {
  const edits = [
    (row) => `${row} last row here`,
    (row) => `${row} 这一行`,
    (row) => `top: ${row}`,
    (row) => `row1:${row}`,
    (row) => `ox${row.slice(2)}`,
    (row) => `${row.slice(0, -2)}xo`,
  ]
  for (const [reader, rows] of [
    [board, ['*...', '....', '...*']],
    [board, ['* . . .', '. . . .', '. . . *']],
    [position, ['1HHH', 'HHHH', 'HHHH']],
  ]) {
    for (const at of rows.keys()) {
      refuses(
        reader,
        edits.map((edit) => [rows.with(at, edit(rows[at])).join('\n'), new RegExp(`^line ${at + 1}, `)]),
      )
    }
  }
})

test("a diagram's title that names a side needs turn", () => {
  for (const title of [
    'O to move',
    '# O to play and win',
    'White wins',
    "X's turn",
    'Yellow next',
    'Player 2',
    '白先',
  ]) {
    const [above, below] = around(title, 'XO.\n...\n...')
    const at = (line) => new RegExp(`^line ${line}, column \\d: this title may say who is to move; give that as turn`)
    refuses(diagram('tic-tac-toe'), [
      [above, at(1)],
      [below, at(5)],
    ])
    readsAs(diagram('tic-tac-toe', { turn: 2 }), 'XO.\n...\n...', [above, below])
  }
  readsAs(diagram('tic-tac-toe'), 'XO.\n...\n...', around('Good luck, Oxford', 'XO.\n...\n...'))
})

test('any text is read or refused, and never anything else', () => {
  const { below, pick } = random(8)
  const parts = [...'*.012xXoHh -+#,|\t\n\n\n"[]白', '0x', '2x1x', 'pass', 'ab', '1. ', 'h8']
  let reads = 0
  for (let round = 0; round < 5000; round++) {
    const text = Array.from({ length: below(12) }, () => pick(parts)).join('')
    for (const reader of [
      board,
      position,
      diagram({ rows: 2, cols: 2, winLength: 2 }),
      moves('renju'),
      moves('connect-four'),
    ]) {
      try {
        reader(text)
        reads++
      } catch (error) {
        assert.equal(error.name, 'GameError', text)
      }
    }
  }
  assert.ok(reads > 1000)
})

test('a long run of any character is read or refused in one pass', () => {
  // Work that grew with the square of these would take hours.
  for (const run of [...'\n ,|"[*1ha-#…\ufdfa', '\u0301\u0316', '1\n', '*\n', ' \n'].map((part) =>
    part.repeat(2 ** 18),
  )) {
    for (const [reader, clean] of SAMPLES) {
      for (const text of [`${run}\n${clean}!`, `${clean}!\n${run}`])
        assert.throws(() => reader(text), { name: 'GameError' })
    }
  }
})
