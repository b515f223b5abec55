import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { InARow } from 'gridplay'
import * as light from 'gridplay/rules'
import { random } from '../support/random.mjs'
import { fakeNow } from '../support/stopwatch.mjs'
import { make, MISERE, randomGame, RULES, SWAP2 } from './games.mjs'
import { judge } from './referee.mjs'

const refused = (code) => ({ ok: false, code })
const picked = (state, like) => Object.fromEntries(Object.keys(like).map((field) => [field, state[field]]))
const differences = (one, other) => one.cells.flat().flatMap((cell, at) => (cell === other.cells.flat()[at] ? [] : at))
const byPlace = (moves) => moves.toSorted((a, b) => a.row - b.row || a.col - b.col)

/** Plays a random game beside the referee, and gives its states. */
function playRefereed(game, dice) {
  const [moves, states] = [[], [game.state]]
  for (;;) {
    const { state, legal, choices } = judge(game.options, moves)
    assert.deepEqual(picked(game.state, state), state, game.notation())
    assert.deepEqual(byPlace(game.legalMoves()), legal)
    if (legal.length === 0) return states
    const any = { row: dice.below(game.options.rows), col: dice.below(game.options.cols) }
    if (!legal.some(({ row, col }) => row === any.row && col === any.col)) assert.equal(make(game, any).ok, false)
    for (const choice of 'nextPiece' in state ? ['swap', 'defer'] : []) {
      if (!choices.includes(choice)) assert.deepEqual(make(game, choice), refused('WRONG_PHASE'))
    }
    moves.push(dice.pick([...choices, dice.pick(legal)]))
    assert.deepEqual(make(game, moves.at(-1)), { ok: true, changed: differences(states.at(-1), game.state) })
    states.push(game.state)
  }
}

for (const [index, options] of RULES.entries()) {
  test(`${JSON.stringify(options)} follows the referee, and is undone, saved, written and verified`, () => {
    const dice = random(index)
    for (let round = 0; round < (options.preset?.startsWith('ultimate') ? 4 : 12); round++) {
      const game = round % 2 ? new light.InARow(options) : new InARow({ ...options, record: true })
      const states = playRefereed(game, dice)
      const end = states.at(-1)
      assert.deepEqual(InARow.fromMoves(options, game.notation()).state, end)
      assert.deepEqual(
        game.history().map(({ player }) => player),
        states.slice(0, -1).map(({ turn }) => turn),
      )
      assert.deepEqual(
        byPlace([
          ...new Map(
            game
              .winningLines()
              .flat()
              .map((cell) => [JSON.stringify(cell), cell]),
          ).values(),
        ]),
        end.winningCells,
      )
      assert.equal(end.winningCells.length > 0, end.endReason === 'line')
      if (game.options.record) {
        const { ok, winner, endReason } = InARow.verify(game.recording(), options)
        assert.deepEqual([ok, winner, endReason], [true, end.winner, end.endReason])
        assert.match(
          InARow.verify(game.recording(), { ...options, variant: 'standard', opening: 'free' }).reason,
          /rules/,
        )
      }
      for (const steps of [dice.below(states.length), dice.below(states.length), 0]) {
        const before = game.state
        assert.deepEqual(game.goTo(steps).changed, differences(before, states[steps]))
        assert.deepEqual({ ...InARow.load(game.save()).state, canRedo: false }, states[steps])
      }
    }
  })
}

test('a plain game has none of their fields, in its state or its save', () => {
  const game = new InARow('gomoku')
  assert.doesNotMatch(JSON.stringify(game.state) + game.save(), /variant|opening|vanishing|piecesLeft|oard|nextPiece/)
})

test('a combination that has no meaning is refused by name', () => {
  const empty = (side) => Array.from({ length: side }, () => Array(side).fill(0))
  for (const [call, message] of [
    [() => new InARow({ preset: 'connect-four', variant: 'vanishing' }), /'vanishing' takes no gravity/],
    [() => new InARow({ preset: 'gomoku', variant: 'ultimate' }), /'ultimate' needs 9 rows and cols/],
    [() => new InARow({ preset: 'ultimate-tic-tac-toe', gravity: true }), /'ultimate' .* no gravity/],
    [() => new InARow({ preset: 'renju', variant: 'caro' }), /fouls need variant 'standard'/],
    [() => new InARow({ preset: 'tic-tac-toe', opening: 'swap2' }), /'swap2' needs a winLength of 5/],
    [() => new InARow({ ...SWAP2, gravity: true }), /'swap2' .* no gravity/],
    [() => new InARow({ ...SWAP2, variant: 'connect6' }), /'swap2' needs a variant with one piece a turn/],
    [() => new InARow({ preset: 'gomoku', variant: 'pente' }), /variant must be "standard", .*, got "pente"/],
    [() => InARow.fromBoard('vanishing-tic-tac-toe', empty(3)), /'vanishing' takes no set-up/],
    [() => InARow.fromBoard(SWAP2, empty(15)), /'swap2' takes no set-up/],
    [() => InARow.fromBoard(MISERE, empty(3), { piecesLeft: 1 }), /piecesLeft needs variant 'connect6'/],
    [() => InARow.fromBoard('connect6', empty(19), { piecesLeft: 3 }), /piecesLeft .* 1 or 2/],
    [() => InARow.fromBoard('caro', empty(15), { activeBoard: { row: 0, col: 0 } }), /activeBoard needs variant/],
    [() => InARow.fromBoard('ultimate-tic-tac-toe', empty(9), { activeBoard: { row: 0, col: 3 } }), /activeBoard.col/],
    [() => new InARow('gomoku').swap(), /need opening 'swap2'/],
  ]) {
    assert.throws(call, { code: 'INVALID_ARGUMENT', message })
  }
})

test('a caro five wins unless pieces block both its ends, and six only where overlines win', () => {
  const winner = (line, overline) =>
    InARow.fromBoard({ preset: 'caro', rows: 1, cols: line.length, overline }, line, { turn: 2 }).state.winner
  assert.deepEqual(
    ['OXXXXXO', 'OXXXXX.', 'XXXXXO', 'XXXXX', 'O.XXXXXO', '.XXXXXX.'].map((line) => winner(line)),
    [null, 1, 1, 1, 1, null],
  )
  assert.deepEqual(
    ['OXXXXXO', 'OXXXXXXO'].map((line) => winner(line, 'wins')),
    [null, 1],
  )
})

test('a vanishing piece is in no line, its cell is not free yet, and a third repetition draws', () => {
  const game = InARow.fromMoves('vanishing-tic-tac-toe', 'a3 a2 b3 b2 a1 c1')
  assert.deepEqual([game.state.vanishing, game.play(0, 0)], [{ row: 0, col: 0 }, refused('OCCUPIED')])
  assert.deepEqual([game.play(0, 2).changed, game.state.status], [[0, 2], 'playing'])
  const lap = 'a3 b3 c3 b2 a2 c2 b1 a1 '
  const looped = InARow.fromMoves('vanishing-tic-tac-toe', `${lap}${lap}a3 b3 c3 b2 a2`)
  assert.deepEqual([looped.state.status, looped.play(1, 2).ok, looped.state.endReason], ['playing', true, 'repeated'])
})

test('no round of vanishing pieces goes on past 10,000', () => {
  const game = new InARow({ variant: 'vanishing', rows: 40, cols: 40, winLength: 40 })
  const dice = random(0)
  for (let played = 0; played < 10_000;) played += Number(game.play(dice.below(40), dice.below(40)).ok)
  assert.equal(game.state.endReason, 'full')
})

test('any position of Connect6 or ultimate is set up again from its state, also after a save', () => {
  const dice = random(1)
  for (let round = 0; round < 40; round++) {
    const options = round % 2 ? 'ultimate-tic-tac-toe' : { preset: 'connect6', rows: 8, cols: 8 }
    const played = randomGame(options, dice, 1 + dice.below(50))
    if (played.state.status !== 'playing') continue
    const { cells, activeBoard, piecesLeft, turn, boards } = played.state
    const like = { cells, activeBoard, piecesLeft, turn, boards }
    for (const game of [
      InARow.fromBoard(options, played.ascii(), { activeBoard }),
      light.InARow.fromBoard(options, cells, { turn, activeBoard, piecesLeft }),
    ]) {
      const loaded = InARow.load(game.save())
      assert.deepEqual([picked(loaded.state, like), loaded.legalMoves()], [like, played.legalMoves()])
    }
  }
})

test('an ultimate set-up has one winner at most in a small board, and is told from one with another active board', () => {
  const board = (top) => `${top}${'\n.........'.repeat(7)}`
  const setUp = (top, more) => InARow.fromBoard({ preset: 'ultimate-tic-tac-toe', record: true }, board(top), more)
  assert.throws(() => setUp('XXX......\nOOO......'), { code: 'INVALID_BOARD', message: /small board/ })
  assert.throws(() => setUp('XXX......\nOO.......', { activeBoard: { row: 0, col: 0 } }), { message: /open board/ })
  const sent = setUp('XXX......\nOO.......', { activeBoard: { row: 2, col: 2 } })
  assert.deepEqual([sent.play(4, 4), sent.play(8, 8).ok], [refused('WRONG_BOARD'), true])
  assert.equal(InARow.verify(sent.recording(), sent).ok, true)
  assert.match(InARow.verify(sent.recording(), setUp('XXX......\nOO.......')).reason, /set-up/)
})

test('after a swap, fouls bind the new Black, and the next round has the same opener', () => {
  const game = InARow.fromMoves({ preset: 'renju', opening: 'swap2' }, 'h8 a1')
  assert.deepEqual(
    [game.pass(), game.play(7, 8).ok, game.pass()],
    [refused('WRONG_PHASE'), true, refused('WRONG_PHASE')],
  )
  game.swap()
  assert.deepEqual(
    [game.black, game.state.turn, game.history().at(-1)],
    [2, 1, { kind: 'swap', player: 2, undone: false }],
  )
  game.resign(1)
  const loaded = InARow.load(game.save())
  loaded.nextRound()
  assert.deepEqual([loaded.state.starter, loaded.state.score.wins], [1, [0, 1]])
})

test('moves may be numbered by turns, and a choice needs its opening', () => {
  assert.equal(InARow.fromMoves('connect6', '1. j10 2. k10 k11 3. a1 a2 4. b1').state.piecesLeft, 1)
  assert.equal(
    InARow.fromMoves(SWAP2, 'Swap2 game\nh8 h9 i9\nDEFER\na1 a2\nSwap').notation(),
    'h8 h9 i9 defer a1 a2 swap',
  )
  assert.throws(() => InARow.fromMoves('gomoku', 'h8 h9 i9 swap'), {
    code: 'INVALID_BOARD',
    message: /opening 'swap2'/,
  })
  assert.throws(() => InARow.fromMoves(SWAP2, 'h8 swap'), { message: /move 2 is refused: the opening/ })
  assert.throws(() => InARow.fromMoves('ultimate-tic-tac-toe', 'e5 a1'), { message: /move 2 .* small board/ })
})

test('stored games of every variant open whole', (t) => {
  fakeNow(t)
  const stored = JSON.parse(readFileSync(new URL('../fixtures/variants-v2.json', import.meta.url), 'utf8'))
  for (const { save, recording, state } of stored) {
    const game = InARow.load(save)
    assert.deepEqual([game.state, game.save(), InARow.verify(recording, game).status], [state, save, state.status])
  }
})
