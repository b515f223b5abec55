import assert from 'node:assert/strict'
import { test } from 'node:test'
import { InARow, Minesweeper } from 'gridplay'
import { readRecord, recordOf, writeRecord } from 'gridplay/records'
import { reactive } from 'vue'
import { random } from '../support/random.mjs'
import { needs, readJsonLines, readText } from '../support/shared-data.mjs'

const SGF = '(;GM[4]SZ[15];B[hh];W[ig];B[ii])'
const PSQ = 'Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,120\n9,9,45\none.zip\ntwo.zip\n-1\n'
const MOVES = 'h8 i9 i7'
const FOUL = 'h8 a1 i8 a3 g9 a5 g10 a7 g8'

const movesOf = (text, options) => readRecord(text, options).map((game) => game.notation())
const sgf = (root, moves = '') => `(;GM[4]SZ[15]${root}${moves})`
const refused = (text, message, options) =>
  assert.throws(() => readRecord(text, options), { code: 'INVALID_BOARD', message }, text)
const stones = (game, player) =>
  game.state.cells.flatMap((cells, row) => cells.flatMap((on, col) => (on === player ? game.cellName(row, col) : [])))

test('the reference records give their games', needs('gomoku/records/expected.jsonl'), () => {
  const files = readJsonLines('gomoku/records/expected.jsonl')
  assert.ok(files.length > 0)
  for (const { file, options, games } of files) {
    const read = readRecord(readText(`gomoku/records/${file}`), options)
    assert.equal(read.length, games.length, file)
    for (const [index, { size, moves, winner, endReason, setUp = { black: [], white: [] } }] of games.entries()) {
      const game = read[index]
      const { state } = game
      assert.deepEqual(
        [state.rows, state.cols, game.notation(), state.winner, state.endReason],
        [size, size, moves, winner, endReason],
        file,
      )
      game.restart()
      assert.deepEqual([stones(game, 1).sort(), stones(game, 2).sort()], [setUp.black.sort(), setUp.white.sort()], file)
    }
  }
})

test('a game is written as other programs read it', () => {
  const game = InARow.fromMoves({ rows: 9, cols: 12, winLength: 5 }, 'a9 l1 b9')
  game.undo()
  game.resign(1)
  assert.equal(writeRecord(game, 'sgf'), '(;FF[4]GM[4]CA[UTF-8]SZ[12:9]RU[Freestyle]RE[W+R]\n;B[aa]\n;W[li])\n')
  game.undo()
  assert.equal(writeRecord(reactive(game), 'psq'), 'Piskvorky 12x9, 0:0, 0\n1,1,0\n12,9,0\n-1\n')
  assert.ok(game.state.canUndo)
  assert.match(writeRecord(InARow.fromMoves({ preset: 'renju', fouls: 'lose' }, FOUL), 'psq'), /\n-1\n2,Renju\n$/)
})

test('what is written reads back as the same game, under every rule', () => {
  const { below, pick } = random(5)
  const rules = [
    { winLength: 5 },
    { winLength: 5, overline: 'ignored' },
    { winLength: 5, fouls: 'lose' },
    { winLength: 5, fouls: 'lose', overline: 'ignored' },
    { winLength: 3, overline: 'ignored' },
    { winLength: 4, gravity: true },
  ]
  for (let round = 0; round < 200; round++) {
    const rule = pick(rules)
    const options = { rows: 5 + below(4), cols: pick([5, 7, 20, 52]), ...rule }
    let game = new InARow(options)
    const playSome = (most, mayPass) => {
      for (let moves = below(most); moves > 0 && game.state.status === 'playing'; moves--) {
        const { row, col } = pick(game.legalMoves())
        if (mayPass && below(6) === 0) game.pass()
        else game.play(row, col)
      }
    }
    const isPlain = round % 2 === 0
    if (!isPlain) {
      playSome(5, false)
      game = InARow.fromBoard(options, game.ascii(), { turn: pick([1, 2]) })
    }
    playSome(50, !isPlain && options.fouls)
    const asPsq = () => readRecord(writeRecord(game, 'psq'))[0].save()
    if (rules.indexOf(rule) > 2) assert.throws(asPsq, { code: 'INVALID_BOARD', message: /cannot hold the rules/ })
    else if (isPlain) assert.equal(asPsq(), game.save())
    if (round % 3 === 0) game.forfeit(pick([1, 2]), pick(['timeout', 'abandoned']))
    if (round % 9 === 1) game.agreeDraw()
    const [read] = readRecord(writeRecord(game, 'sgf'))
    assert.deepEqual([read.options, read.state, read.notation()], [game.options, game.state, game.notation()])
  }
})

test('Black is the starter, whichever player that is', () => {
  const game = InARow.fromMoves({ preset: 'renju', firstPlayer: 2 }, MOVES)
  assert.match(writeRecord(game, 'sgf'), /;B\[hh\]\n;W\[ig\]/)
  assert.deepEqual(readRecord(writeRecord(game, 'sgf'), game.options)[0].state, game.state)
  assert.deepEqual(readRecord(writeRecord(game, 'psq'))[0].state, game.state)
  const [white] = readRecord(sgf('AB[aa]', ';W[hh]'), { firstPlayer: 2 })
  assert.deepEqual([stones(white, 2), stones(white, 1)], [['a15'], ['h8']])
})

test('the size comes from the file, and the rules from the options or else the file', () => {
  const { rows, cols, winLength } = readRecord(PSQ, { rows: 6, cols: 7, winLength: 4 })[0].options
  assert.deepEqual([rows, cols, winLength], [15, 15, 4])
  assert.equal(readRecord('(;GM[4];B[aa])')[0].notation(), 'a15')
  const foul = writeRecord(InARow.fromMoves({ preset: 'renju', fouls: 'lose' }, FOUL), 'sgf')
  assert.equal(readRecord(foul, { firstPlayer: 1, preset: undefined })[0].state.endReason, 'foul')
  assert.equal(readRecord(foul, 'gomoku')[0].state.status, 'playing')
  refused(foul, /^line 10, column 4: move 9 is refused: it is a foul/, 'renju')
  refused(sgf('RU[Pente]'), /rules "Pente" are not known/)
  assert.equal(readRecord(sgf('RU[Pente]'), 'gomoku').length, 1)
})

test("an option goes over the file's rules, and only a preset replaces them", () => {
  const rulesOf = (text, options) => {
    const { fouls, overline } = readRecord(text, options)[0].options
    return `${fouls} ${overline}`
  }
  const [free, exact, renju] = ['none wins', 'none ignored', rulesOf(SGF, { preset: 'renju', fouls: 'lose' })]
  for (const [text, rules] of [
    [sgf('RU[Renju]'), renju],
    [sgf('rules[Standard]'), exact],
    [`${PSQ}2,Renju`, renju],
    [`${PSQ}0,Standard1`, exact],
    [`${PSQ}1,Freestyle20`, free],
    [PSQ.replace('one.zip', 'Renju.zip'), free],
  ]) {
    for (const options of [undefined, { winLength: 5 }, { gravity: false }])
      assert.equal(rulesOf(text, options), rules, text)
    assert.equal(rulesOf(text, 'gomoku'), free, text)
  }
  assert.equal(rulesOf(sgf('RU[Standard]'), { overline: 'wins' }), free)
  refused(sgf('RU[Pente]'), /"Pente" are not known; give a preset/, { winLength: 5 })
})

test('a tournament game that names renju ends in its foul', needs('gomoku/records/renju-foul.psq'), () => {
  const [game] = readRecord(`${readText('gomoku/records/renju-foul.psq')}\n2,Renju\n`)
  assert.deepEqual([game.state.winner, game.state.endReason], [2, 'foul'])
})

test('a file that is opened with record has a replay', () => {
  const [game] = readRecord(sgf('RU[Renju]', ';B[hh];W[ig]'), { record: true })
  assert.deepEqual([InARow.replay(game.recording()).length, game.options.fouls], [2, 'lose'])
})

test('a long run of any character is scanned once', () => {
  // A scan from each of them would take hours.
  for (const character of '\u2028\u2029\n\u00a0 ("1') {
    const run = character.repeat(2 ** 20)
    refused(run, /expected SGF/)
    assert.deepEqual(movesOf(sgf(`C[${run}]`, ';B[hh]')), ['h8'])
    assert.deepEqual(movesOf(`${PSQ}${run}x`), [MOVES])
    assert.deepEqual(movesOf(PSQ.replace('one.zip', `one${run}x`)), [MOVES])
  }
})

test('set-ups, passes and results are read', () => {
  const [game] = readRecord(sgf('AB[bb:aa]', ';AE[ab]AW[oo]PL[W]'))
  assert.deepEqual([stones(game, 1), stones(game, 2), game.state.turn], [['a15', 'b15', 'b14'], ['o1'], 2])
  assert.deepEqual(movesOf(sgf('RU[Renju]', ';B[hh];W[tt];B[]')), ['h8 pass pass'])
  assert.deepEqual(movesOf('(;GM[4]SZ[20];B[tt])'), ['t1'])
  for (const [result, winner, endReason] of [
    ['B+Resign', 1, 'resigned'],
    ['W+T', 2, 'timeout'],
    ['W+Forfeit', 2, 'abandoned'],
    ['0', null, 'agreed'],
    ['Draw', null, 'agreed'],
    ['B+Five', null, null],
    ['?', null, null],
  ]) {
    const { state } = readRecord(sgf(`RE[${result}]`, ';B[hh]'))[0]
    assert.deepEqual([state.winner, state.endReason], [winner, endReason], result)
  }
})

test('records as people and programs save them read as clean ones do', () => {
  for (const text of [
    `\ufeff\r\n${SGF.replaceAll(';', '\r\n\t; ')}\r\n\x1a`,
    `Subject: our game (round 2)\n\n${SGF}\n-- \nSent by post`,
    '(;GaMe[4]SiZe[15];Black[hh];w [ ig ];B[ii])',
    '(;gm[4]size[15]BC[cz];black[hh]comment[hi];white[ig]WL[30];BLACK[ii])',
    '(;SZ[15]KM[0.0];B[hh](;W[ig](;B[ii])(;B[aa];W[aa]))(;W[zz]))',
    `\ufeffFinal game\r\n2024\r\n\r\n${PSQ.replaceAll('\n', ' \r\n\r\n')}`,
    PSQ.replaceAll('\n', '\r').toUpperCase(),
    PSQ.replaceAll(',', ';').replaceAll('\n', ';;\n'),
    PSQ.replaceAll(',', '\t'),
    PSQ.replace(/[^,\n]+/g, '"$&"'),
    PSQ.replace('9,7', '９，７'),
    'Piskvorky 15x15\n8, 8\n9, 7\n9, 9',
    `${PSQ}2,Renju\n`,
  ]) {
    assert.deepEqual(movesOf(text), [MOVES], text)
  }
  assert.deepEqual(movesOf('Piskvorky 15x15\none.zip\ntwo.zip\n-1'), [''])
  assert.deepEqual(movesOf(PSQ + PSQ), [MOVES, MOVES])
  assert.deepEqual(movesOf(`${SGF}\nand then\n${SGF}`), [MOVES, MOVES])
})

test('names and comments stay text', () => {
  for (const words of ['\\];B[aa\\]', ')(;SZ[19\\]', 'ends in \\\\', '<b>__proto__</b>', '\nPiskvorky 20x20\n1,1,0']) {
    assert.deepEqual(movesOf(sgf(`PB[${words}]`, `;B[hh]C[${words}];W[ig];B[ii]`)), [MOVES], words)
  }
  for (const name of ['5star.zip', '2048.exe', 'X1.zip', '(;B[aa])', 'Team 7, Prague', '棋手', '007']) {
    assert.deepEqual(movesOf(PSQ.replace('one.zip', name)), [MOVES], name)
  }
})

test('a game of Go, or of anything else, is refused', () => {
  for (const root of ['GM[1]SZ[19]', 'SZ[9]', 'FF[4]', 'SZ[15]HA[2]', 'SZ[15]RE[B+2.5]']) {
    refused(`(;${root};B[dd];W[cc])`, /^line 1, column \d+: this is a game of Go/, 'gomoku')
  }
  for (const root of ['GM[1]SZ[15]KM[6.5]', 'SZ[15]RU[Japanese]']) {
    refused(`(;${root};B[hh])`, /this is a game of Go; .* or is read with a preset$/)
    assert.deepEqual(movesOf(`(;${root};B[hh])`, 'gomoku'), ['h8'])
  }
  refused('(;GM[11]SZ[15];B[dd])', /^line 1, column 6: this is game number "11"/)
  assert.deepEqual(movesOf('(;GM[4]SZ[19]KM[6.5];B[aa])'), ['a19'])
})

test('damage and illegal moves get the place and the cause', () => {
  const five = ';B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea]'
  for (const [text, message] of [
    ['', /^line 1, column 1: expected SGF/],
    ['h8 i9', /^line 1, column 1: expected SGF/],
    [sgf('', '\r\n;B[hh]\r\n ;W[hh]'), /^line 3, column 5: move 2 is refused: the point is occupied$/],
    [sgf('', ';B[hh];B[ii]'), /^line 1, column 23: move 2 is Black's, but White is to move$/],
    [sgf('PL[W]', ';B[hh]'), /move 1 is Black's/],
    [sgf('', ';B[hp]'), /^line 1, column 17: expected a point from aa to oo, got "hp"$/],
    ...['Bl', 'blk', 'BLAK'].map((name) => [sgf('', `;${name}[hh]`), /expected a move as B or W/]),
    ...['h8\ni9', 'hh\nig', '1. h8 i9\n-1'].map((moves) => [
      `Piskvorky 15x15\n${moves}`,
      /^line 2, column 1: expected a move/,
    ]),
    ...['9 7 12a', 'x,y,z', 'i7', '7I'].map((last) => [
      PSQ.replace('9,9,45', last),
      /^line 4, column 1: expected a move/,
    ]),
    [sgf('', ';B[h8]'), /expected a point/],
    [sgf('', ';B[hh]W[ii]'), /a node holds one move/],
    [sgf('', ';B[hh;W[ii]'), /expected a point/],
    [sgf('', ';[hh]'), /expected a property, got "\["/],
    [sgf('', ';B[hh];Wii]'), /expected "\[", got "\]"/],
    [sgf('', ';B[hh]);W[ii]'), /stands outside any game/],
    [sgf('', '(;B[hh]);W[ii]'), /expected "\(" or "\)", got ";"/],
    [`;B[aa]${SGF}`, /^line 1, column 1: .* stands outside any game/],
    [sgf('', ';B[]'), /pass needs a game with fouls/],
    [sgf('', ';B[hh];AW[ii]'), /set up after the first move/],
    [sgf('AB[hh]AW[hh]'), /hh is set up twice/],
    [sgf('AB[aa:bb:cc]'), /expected a point/],
    [sgf('AB[aa:ea]AW[ab:eb]'), /both players have a line/],
    [sgf('AB[aa:ca]'), /who is to move/],
    [sgf('SZ[19]'), /SZ is given twice/],
    [sgf('RE[W+R]', five), /^line 1, column 17: the moves lead to another result/],
    [sgf('', `${five};W[eb]`), /move 10 is refused: the game is over/],
    ['(;GM[4]SZ[53])', /expected a size from 1 to 52/],
    ['(;GM[4]SZ[3])', /^line 1, column 11: .*winLength/],
    [PSQ.replace('15x15', '15'), /^line 1, column 1: expected a header/],
    [PSQ.replace('15x15', '999x999'), /^line 1, column 1: .*100/],
    [`1,1,0\n${PSQ}`, /^line 1, column 1: a move stands above/],
    [PSQ.replace('9,7', '8,8'), /^line 3, column 1: move 2 is refused: the point is occupied$/],
    [PSQ.replace('9,7', '0,7'), /^line 3, column 1: expected a column from 1 to 15/],
    [PSQ.replace('9,7,120', 'torn'), /^line 3, column 1: expected a move/],
    ...['9,x,45', 'x,9,45', '9,,45', '9,9', '9,', '9 9 45', '9.9.45', '9,9,45,9,10,0', '9,9,45 wins', '9,x'].map(
      (last) => [PSQ.replace('9,9,45', last), /^line 4, column 1: expected a move/],
    ),
  ]) {
    refused(text, message)
  }
})

test('an SGF file that is cut short anywhere is refused', () => {
  const text = sgf('C[a \\] b]', ';B[hh](;W[ig];B[ii])(;W[aa])')
  for (let length = 0; length < text.length; length++) refused(text.slice(0, length), /^line 1, column \d+: /)
  for (let length = 1; length < text.length; length++) refused(SGF + text.slice(0, length), /^line 1, column \d+: /)
})

test('a file with random damage is read or refused, and never anything else', () => {
  const { below, pick } = random(6)
  let refusals = 0
  for (let round = 0; round < 2000; round++) {
    const text = [...pick([PSQ, sgf('RU[Renju]RE[B+R]AB[aa:bb]PL[B]', ';B[hh]C[x](;W[];B[ii])(;W[aa])')])]
    for (let edits = 1 + below(3); edits > 0; edits--) {
      text.splice(below(text.length), below(2), pick(['', ...'()[];:\\,-019aZBW\n\ud800']))
    }
    try {
      readRecord(text.join(''))
    } catch (error) {
      assert.equal(error.code, 'INVALID_BOARD', `${text.join('')}: ${error.stack}`)
      refusals++
    }
  }
  assert.ok(refusals > 1000)
})

test('deep trees and long comments read, up to the limits', () => {
  assert.deepEqual(movesOf(sgf('', `${'(;'.repeat(100_000)}B[hh]${')'.repeat(100_000)}`)), ['h8'])
  assert.deepEqual(movesOf(sgf(`C[${'\\]'.repeat(1_000_000)}]`, ';B[hh]')), ['h8'])
  assert.throws(() => readRecord(' '.repeat(2 ** 22 + 1)), { code: 'TOO_LARGE' })
  assert.throws(() => readRecord(new Uint8Array(2 ** 22 + 1)), { code: 'TOO_LARGE', message: /bytes/ })
  assert.throws(() => readRecord(sgf('', ';'.repeat(250_000))), { code: 'TOO_LARGE', message: /nodes/ })
  refused(sgf('', ';AB[aa:oo]'.repeat(9)), /set up more than 8 times/)
  assert.throws(() => readRecord('(;GM[4])'.repeat(10_001)), { code: 'TOO_LARGE', message: /10000 games/ })
})

test('a mistake in the call is not blamed on the file', () => {
  const game = new InARow('gomoku')
  for (const call of [
    () => readRecord(new Blob([SGF])),
    () => readRecord(SGF, 'go'),
    () => readRecord(SGF, null),
    () => readRecord(SGF, { size: 15 }),
    () => readRecord(SGF, { preset: 'renju', winLength: 4 }),
    () => writeRecord(game, 'pgn'),
    () => writeRecord(new Minesweeper(), 'sgf'),
    () => writeRecord(null, 'sgf'),
    () => writeRecord(game, 'sgf', { blak: 'Ann' }),
    () => writeRecord(game, 'sgf', { black: 7 }),
    () => writeRecord(game, 'psq', { black: 'Ann' }),
    () => recordOf(new Minesweeper()),
  ]) {
    assert.throws(call, { code: 'INVALID_ARGUMENT' }, String(call))
  }
})

test('a game that a format cannot hold is not written', () => {
  assert.throws(() => writeRecord(new InARow({ preset: 'gomoku', rows: 53 }), 'sgf'), { code: 'TOO_LARGE' })
  for (const [game, message] of [
    [InARow.fromMoves('renju', 'h8 pass'), /cannot hold a pass/],
    [InARow.fromBoard({ rows: 2, cols: 5, winLength: 5 }, 'X....\n.O...'), /cannot hold a set-up/],
    [InARow.fromMoves('connect-four', '4455667'), /cannot hold the rules "4 in a row with gravity"/],
    [new InARow('tic-tac-toe'), /cannot hold the rules "3 in a row"/],
    [readRecord(sgf('RE[B+R]'))[0], /cannot hold a resignation/],
    [readRecord(sgf('RE[0]'))[0], /cannot hold .* an agreed draw/],
  ]) {
    assert.throws(() => writeRecord(game, 'psq'), { code: 'INVALID_BOARD', message })
  }
})
