// What a file holds beside its game is shown by `recordOf`, and written again.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { InARow } from 'gridplay'
import { readRecord, recordOf, writeRecord } from 'gridplay/records'
import { reactive } from 'vue'
import { random } from '../support/random.mjs'
import { needs, readBytes, readJsonLines, readText } from '../support/shared-data.mjs'

const STUDY = '(;GM[4]SZ[15]PB[Ann]RE[B+R]XY[a\\:b][c];B[hh]C[Centre](;W[ig];B[ii])(;N[Aside];W[aa]C[Poor];B[bb]))'
const PSQ = 'Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,120\n9,9,45\none.zip\ntwo.zip\n-1\n1,Freestyle15\n'

const read = (data, options) => readRecord(data, options)[0]
const sgf = (root, moves = '') => `(;GM[4]SZ[15]${root}${moves})`
const written = (game, info) => writeRecord(game, 'sgf', info).replaceAll('\n', '').replace('CA[UTF-8]', '')
const bytes = (text) => Buffer.from(text, 'latin1')
const refused = (data, message) => assert.throws(() => readRecord(data), { code: 'INVALID_BOARD', message })

/** A plain reader of SGF: each property as it is written, after the moves that lead to its node. */
function propertiesOf(text) {
  const [found, forks] = [[], []]
  let path = ''
  for (const [token, name, values] of text.matchAll(/[()]|([A-Z]+)((?:\[(?:\\[^]|[^\\\]])*\])+)/g)) {
    if (token === '(') forks.push(path)
    else if (token === ')') path = forks.pop()
    else if (name === 'B' || name === 'W') found.push((path += token))
    else if (name !== 'CA') found.push(`${path} ${name}${values}`)
  }
  return found
}

test('the annotated reference records give their games, and come back whole', needs('gomoku/records-annotated'), () => {
  const files = readJsonLines('gomoku/records-annotated/expected.jsonl')
  assert.equal(files.length, 8)
  for (const { file, options, moves, endReason = null, note = '' } of files) {
    const data = readBytes(`gomoku/records-annotated/${file}`)
    const game = read(data, options)
    assert.deepEqual([game.notation(), game.state.endReason], [moves, endReason], file)
    assert.equal(game.options.fouls !== 'none', options === 'renju' || note.startsWith('renju'), file)
    const format = file.slice(-3)
    const again = read(Buffer.from(writeRecord(game, format)), options)
    assert.deepEqual([again.save(), recordOf(again)], [game.save(), recordOf(game)], file)
    if (format === 'psq') assert.equal(writeRecord(game, format), data.toString())
  }
  const text = (file) => readText(`gomoku/records-annotated/${file}.sgf`)
  assert.deepEqual(propertiesOf(writeRecord(read(text('study')), 'sgf')), propertiesOf(text('study')))
  assert.equal(read(text('overwritten-set-up')).state.cells[0][0], 2)
  refused(text('shift-jis'), /^line 1, column 47: this text was decoded wrongly; pass the bytes/)
  refused(text('go-editor-komi'), /a game of Go/)
})

test('recordOf gives the players, comments and variations of a game that was read, and of its clones', () => {
  const node = (move, comment, ...children) => ({ move: move && { row: move[0], col: move[1] }, comment, children })
  const aside = node(null, null, node([0, 0], 'Poor', node([1, 1], null)))
  const root = node(null, null, node([7, 7], 'Centre', node([6, 8], null, node([8, 8], null)), aside))
  const game = read(STUDY)
  game.undo(2)
  for (const held of [game, reactive(game), game.clone()]) {
    assert.deepEqual(recordOf(held), { info: { black: 'Ann', result: 'B+R' }, root })
  }
  assert.deepEqual([new InARow('gomoku'), InARow.load(game.save())].map(recordOf), [null, null])
})

test('a pass is marked, and so is a variation that moves cannot follow', () => {
  const { children } = recordOf(read(sgf('RU[Renju]', '(;B[])(;W[aa])(;B[zz])(;AB[aa])(;C[Words])'))).root
  const marks = children.map(({ pass, unplayable }) => (pass ? 'pass' : unplayable ? 'unplayable' : 'none'))
  assert.deepEqual(marks, ['pass', 'unplayable', 'unplayable', 'unplayable', 'none'])
  assert.equal(recordOf(read(sgf('', '(;AB[aa];W[hh])(;W[hh])'))).root.children[1].unplayable, true)
  const [, ...byStones] = recordOf(read(sgf('AB[hh]', '(;C[Hint])(;W[aa])(;B[aa])'))).root.children
  assert.deepEqual(
    byStones.map(({ unplayable }) => unplayable),
    [undefined, true],
  )
})

test('undone moves stay in the file, other moves become its main line, and RE then follows the game', () => {
  const game = read(STUDY)
  assert.equal(written(game), STUDY)
  game.goTo(1)
  assert.equal(written(game), STUDY)
  const start = '(;GM[4]SZ[15]PB[Ann]XY[a\\:b][c];B[hh]C[Centre]'
  const [main, aside] = ['(;W[ig];B[ii])', '(;N[Aside];W[aa]C[Poor];B[bb])']
  game.play(0, 0)
  assert.equal(written(game), `${start}${aside}${main})`)
  game.goTo(1)
  game.play(2, 2)
  assert.equal(written(game), `${start}(;W[cc])${main}${aside})`)
  game.goTo(1)
  game.resign(1)
  assert.equal(written(game), `${start.replace('XY', 'RE[W+R]XY')}(;)${main}${aside})`)
  assert.equal(read(written(game)).save(), game.save())
})

test('a variation that cannot be played to its end never makes a file unreadable', () => {
  const game = read(sgf('', '(;B[hh])(;B[aa];W[aa]C[Taken])'))
  game.undo()
  game.play(0, 0)
  assert.equal(written(game), sgf('', '(;B[aa](;)(;W[aa]C[Taken]))(;B[hh])'))
})

test('a first move in the root or beside a set-up can have variations', () => {
  const game = read(sgf('AB[aa]W[hh]WL[9]C[Start]'))
  game.undo()
  game.play(1, 1)
  assert.equal(written(game), sgf('AB[aa]C[Start]', '(;W[bb])(;W[hh]WL[9])'))
})

test("the file's name for its rules stays, unless it would read back as other rules", () => {
  const rulesOf = (root, options) => /RU\[(.*?)\]/.exec(written(read(sgf(root), options)))?.[1]
  assert.deepEqual(
    [rulesOf('RU[Soosyrv-8]'), rulesOf('RU[House]', 'gomoku'), rulesOf('')],
    ['Soosyrv-8', 'House', undefined],
  )
  assert.deepEqual([rulesOf('RU[Renju]', 'gomoku'), rulesOf('', 'renju')], ['Freestyle', 'Renju'])
  assert.equal(read(written(read('(;GM[4])', { rows: 9, cols: 9 }))).options.rows, 9)
  const turned = read(sgf('PB[Ann]AB[aa]'))
  turned.nextRound({ firstPlayer: 2 })
  assert.deepEqual(read(written(turned), { firstPlayer: 2 }).state.cells, turned.state.cells)
})

test('whatever is played or undone, every property is written, and the written file gives the same tree', () => {
  const { below, pick } = random(7)
  const words = () =>
    Array.from({ length: below(4) }, () => pick(['\\]', '\\\\', ';B[aa', ')(', '\n', '\\\n', '白', ' '])).join('')
  const point = () => pick([...'abcde']) + pick([...'abcde'])
  function nodes(colour, taken, depth) {
    const move = point()
    if (taken.includes(move) || depth === 0) return `;C[${words()}]`
    const branches = Array.from({ length: below(4) }, () => nodes(1 - colour, [...taken, move], depth - 1))
    const rest = branches.length === 1 ? branches[0] : branches.map((branch) => `(${branch})`).join('')
    return `;${'BW'[colour]}[${move}]${pick(['', `C[${words()}]`, `XY[${words()}][${words()}]`])}${rest}`
  }
  let changes = 0
  for (let round = 0; round < 300; round++) {
    const text = `(;GM[4]CA[UTF-8]SZ[5]PB[${words()}]${pick(['', 'AB[aa]AW[ee]PL[B]'])}${nodes(0, ['aa', 'ee'], 4)})`
    const game = read(text)
    assert.deepEqual(recordOf(read(writeRecord(game, 'sgf'))), recordOf(game), text)
    for (let steps = below(8); steps > 0; steps--) {
      if (below(3) === 0) game.goTo(below(game.history().length + 1))
      else if (below(9) === 0) game.resign(1)
      else game.play(below(5), below(5))
    }
    const output = writeRecord(game, 'sgf')
    const kept = propertiesOf(output)
    for (const property of propertiesOf(text))
      assert.ok(kept.splice(kept.indexOf(property) >>> 0, 1)[0], `${property} of ${text}`)
    const again = read(Buffer.from(output))
    assert.ok(again.notation().startsWith(game.notation()), output)
    if (game.state.status !== 'playing')
      assert.equal(
        again.save(),
        InARow.load(game.save())
          .save()
          .replace(/"undone":\d+/, '"undone":0'),
        output,
      )
    assert.equal(writeRecord(again, 'sgf'), output)
    changes += Number(again.notation() !== read(text).notation())
  }
  assert.ok(changes > 150)
})

test('info goes over what the file says, and stays text', () => {
  const game = read(STUDY)
  assert.equal(written(game, recordOf(game).info), STUDY)
  assert.deepEqual(recordOf(read(written(game, { black: '', white: 'Bob' }))).info, { white: 'Bob', result: 'B+R' })
  for (const text of ['a]B[aa', '白;B[aa', 'ends in \\', ';CA[latin1]', '<b>白</b>', '\ufffd]']) {
    const info = { black: text, comment: `${text}\n${text}` }
    const again = read(Buffer.from(writeRecord(InARow.fromMoves('gomoku', 'h8'), 'sgf', info)))
    assert.deepEqual([recordOf(again).info, again.notation()], [info, 'h8'])
  }
  assert.match(written(game, { result: 'B+Resign' }), /RE\[B\+Resign\]/)
  assert.throws(() => written(game, { result: 'W+R' }), { code: 'INVALID_ARGUMENT', message: /game's own, "B\+R"/ })
})

test('values are read as FF[4] says: soft breaks go, and a later node overwrites a point', () => {
  const game = read(
    sgf('PB[Ann\\\r\na\nB\\:]RU[Ren\\\n\rju]AB[aa:ba]', ';AW[aa]AE[ba];AB[ba]C[a\tb\r\nc\\\nd\\\te];B[h\\\nh]BT[CN]'),
  )
  assert.deepEqual([game.state.cells[0].slice(0, 2), game.notation(), game.options.fouls], [[2, 1], 'h8', 'lose'])
  const { info, root } = recordOf(game)
  assert.deepEqual([info.black, root.children[0].children[0].comment], ['Anna B:', 'a b\ncd e'])
  for (const name of ['Soosyrv-8', 'Taraguchi-10', 'Yamaguchi', 'Tarannikov'])
    assert.equal(read(sgf(`RU[${name}]`)).options.fouls, 'lose')
})

test('bytes are decoded as CA says, and a wrong decoding is refused', () => {
  for (const [charset, raw, black] of [
    ['CA[Shift_JIS]', '\x94\\', '能'],
    ['CA[GBK]', '\x81]\xb0\xd7', '乚白'],
    ['CA[ISO-8859-1]', 'Ren\xe9', 'René'],
    ['CA[windows-1252]', 'Ale\x9a', 'Aleš'],
    ['', '\xe7\x99\xbd', '白'],
  ]) {
    const data = bytes(sgf(`PB[${raw}]${charset}`, ';B[hh]'))
    for (const form of [data, Uint8Array.from(data).buffer, Buffer.from(writeRecord(read(data), 'sgf'))]) {
      assert.deepEqual([recordOf(read(form)).info.black, read(form).notation()], [black, 'h8'])
    }
    if (charset) refused(data.toString(), /^line 1, column \d+: /)
  }
  for (const charset of ['', 'CA[UTF-8]', 'CA[Shift_JIS]']) {
    const data = bytes(sgf(`${charset}PB[\x94\\]`, ';B[hh]'))
    for (const wrongly of ['utf8', 'latin1']) refused(data.toString(wrongly), /decoded wrongly; pass the bytes/)
  }
  refused(new TextDecoder('gbk').decode(bytes(sgf('C[caf\xe9]', ';B[hh]'))), /decoded wrongly/)
  refused(bytes('Piskvorky 15x15\n8,8,0\nAnn\nAndr\xe9'), /cannot be decoded/)
  const resaved = sgf('CA[GB2312]', ';B[hh]C[好];W[aa]C[好棋手];B[bb]')
  refused(Buffer.from(resaved), /^line 1, column \d+: .* correct CA/)
  assert.equal(read(Buffer.from(`\ufeff${resaved}`)).notation(), 'h8 a15 b14')
  refused(bytes(sgf('PB[Ren\xe9]')), /cannot be decoded as "UTF-8".*name its encoding/)
  refused(bytes(sgf('CA[Runes]')), /cannot be decoded as "Runes", a name that TextDecoder does not know/)
  refused(bytes(sgf('CA[windows-1252]PB[\xe7\x99\x81]')), /this game may have another encoding/)
})

test("one game's CA never garbles another game of a collection", () => {
  for (const games of [
    [sgf('CA[latin1]PB[\xc3\xbc]'), sgf('CA[GBK]PB[\xb0\xd7]')],
    [sgf('CA[latin1]'), sgf('PB[J\xc3\xbcri]')],
  ]) {
    for (const order of [games.join(''), games.toReversed().join('')]) {
      refused(bytes(order), /this game may have another encoding/)
    }
  }
  const alike = readRecord(bytes(sgf('CA[GB2312]PB[\xb0\xd7]') + sgf('CA[GBK]PB[\xb0\xd7]') + sgf('PB[Ann]')))
  assert.deepEqual(
    alike.map((game) => recordOf(game).info.black),
    ['白', '白', 'Ann'],
  )
})

test('a PSQ file keeps its names and times, as far as the game follows it', () => {
  const game = read(Buffer.from(PSQ))
  const { info, root } = recordOf(game)
  assert.deepEqual(
    [info, root.children[0].move],
    [
      { black: 'one.zip', white: 'two.zip', result: 'B+' },
      { row: 7, col: 7 },
    ],
  )
  assert.equal(writeRecord(game, 'psq'), PSQ)
  assert.deepEqual(recordOf(read(writeRecord(game, 'sgf'))), recordOf(game))
  for (const [line, name] of [
    ['"Ann, A",,', 'Ann, A'],
    ['Ann "Rock"', 'Ann "Rock"'],
    ['"Rock" Ann', '"Rock" Ann'],
    ['张（三）;', '张（三）'],
  ]) {
    assert.equal(recordOf(read(PSQ.replace('one.zip', line))).info.black, name)
  }
  assert.equal(recordOf(read(PSQ.replace('11, 0', '11, 1'))).info.black, 'two.zip')
  game.undo()
  game.play(0, 0)
  assert.equal(writeRecord(game, 'psq'), 'Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,120\n1,1,0\none.zip\ntwo.zip\n-1\n')
})

test("a PSQ file's last line and names stay true under the reader's options", () => {
  const renju = PSQ.replace('Freestyle15', 'Renju')
  assert.equal(writeRecord(read(renju, 'renju'), 'psq'), renju)
  assert.equal(read(writeRecord(read(renju, 'gomoku'), 'psq')).options.fouls, 'none')
  assert.equal(recordOf(read(writeRecord(read(PSQ, { firstPlayer: 2 }), 'psq'))).info.black, 'one.zip')
})

test('an illegal last move ends a PSQ game only if the file says that it lost', () => {
  const illegal = PSQ.replace('one.zip', '8,8,0\none.zip')
  assert.equal(read(illegal).notation(), 'h8 i9 i7')
  for (const ending of ['2,Freestyle15', '']) refused(illegal.replace('1,Freestyle15', ending), /move 4 is refused/)
})

test('a tree of any depth or width is shown and written', () => {
  for (const moves of [';C[]'.repeat(100_000), '(;C[])'.repeat(100_000)]) {
    const game = read(sgf('', moves))
    game.play(0, 0)
    assert.ok(recordOf(game).root.children.length > 0)
    assert.equal(read(writeRecord(game, 'sgf')).notation(), 'a15')
  }
})
