import assert from 'node:assert/strict'
import { test } from 'node:test'
import { InARow, Minesweeper } from 'gridplay'
import { needs, readJsonLines } from '../support/shared-data.mjs'
import { fakeNow } from '../support/stopwatch.mjs'

const GAMES = 'minesweeper/games.jsonl'
const DAILY = { noGuess: true, seed: 'a day', start: { row: 4, col: 4 } }

function clear(game) {
  if (game.startCell) game.reveal(game.startCell.row, game.startCell.col)
  for (const [cell, value] of game.layout().entries()) if (value >= 0) game.reveal(Math.floor(cell / 9), cell % 9)
  return game.recording()
}

function reasonOf(verdict) {
  assert.deepEqual([verdict.ok, Object.keys(verdict)], [false, ['ok', 'reason']])
  return verdict.reason
}

test("27 players' games give their result, time and 3BV, and verify", needs(GAMES), (t) => {
  const pass = fakeNow(t)
  const games = readJsonLines(GAMES)
  assert.equal(games.length, 27)
  for (const { board, status, timeMs, bbbv, bbbvSolved, actions } of games) {
    const game = Minesweeper.fromBoard(board.join('\n'), { record: true })
    let now = 0
    for (const [ms, method, row, col] of actions) {
      pass(ms - now)
      now = ms
      game[method](row, col)
    }
    pass(1000)
    const stats = game.stats()
    assert.deepEqual(
      [game.state.status, game.elapsed(), stats.bbbv, stats.bbbvSolved],
      [status, timeMs, bbbv, bbbvSolved],
    )
    assert.deepEqual(game.recording().attempts, actions)
    const verdict = Minesweeper.verify(game.recording(), Minesweeper.fromBoard(board.join('\n')))
    assert.deepEqual(verdict, {
      ok: true,
      status,
      timeMs,
      clicks: actions.length,
      undos: 0,
      pauses: 0,
      assisted: false,
    })
  }
})

test('a win after a mine was hit, or by autoplay, is told from a clean one', () => {
  const outcome = (play) => {
    const game = new Minesweeper({ ...DAILY, record: true })
    const mine = game.layout().indexOf(-1)
    game.reveal(4, 4)
    play(game, () => assert.equal(game.reveal(Math.floor(mine / 9), mine % 9).ok && game.state.status, 'lost'))
    const { status, undos, assisted } = Minesweeper.verify(clear(Minesweeper.load(game.save())), DAILY)
    return [status, undos, assisted]
  }
  assert.deepEqual(
    outcome(() => {}),
    ['won', 0, false],
  )
  assert.deepEqual(
    outcome((game, lose) => [lose(), game.undo()]),
    ['won', 1, false],
  )
  assert.deepEqual(
    outcome((game, lose) => [lose(), game.restart()]),
    ['won', 1, false],
  )
  assert.deepEqual(
    outcome((game) => game.autoplay()),
    ['won', 0, true],
  )
})

test('verify tells who has won a round, and how', () => {
  const game = InARow.fromMoves({ preset: 'tic-tac-toe', record: true }, 'a1')
  game.resign(1)
  const { status, winner, endReason } = InARow.verify(game.recording(), 'tic-tac-toe')
  assert.deepEqual([status, winner, endReason], ['won', 2, 'resigned'])
  game.undo()
  game.agreeDraw()
  const drawn = InARow.verify(game.recording(), 'tic-tac-toe')
  assert.deepEqual(game.recording().attempts.at(-1).slice(1), ['agreeDraw'])
  assert.deepEqual([drawn.status, drawn.winner, drawn.endReason], ['draw', null, 'agreed'])
})

test('a reset that is sure to keep the mines counts as a restart', () => {
  const given = () => Minesweeper.fromBoard(new Minesweeper(DAILY).exportBoard('text'), { record: true })
  const seeded = (options) => () => new Minesweeper({ ...options, record: true })
  for (const [make, seed, undos] of [
    [given, undefined, 1],
    [seeded(DAILY), DAILY.seed, 1],
    [seeded({ seed: 1, firstClick: 'any' }), 1, 1],
    [given, 'another', 0],
    [seeded(DAILY), undefined, 0],
  ]) {
    const game = make()
    const mine = game.layout().indexOf(-1)
    game.reveal(Math.floor(mine / 9), mine % 9)
    game.reset({ seed })
    const verdict = Minesweeper.verify(clear(game), undos ? make() : game)
    assert.deepEqual([verdict.status, verdict.undos], ['won', undos])
  }
  const open = new Minesweeper({ seed: 1, record: true })
  open.reveal(0, 0)
  open.reset({ seed: 1 })
  assert.deepEqual([open.layout(), open.recording().attempts], [null, []])
})

test('the right mines under a forged seed or options are refused', () => {
  const options = { seed: 1 }
  const game = new Minesweeper({ ...options, record: true })
  game.reveal(4, 4)
  const honest = game.recording()
  for (const forged of [
    { seed: 'any text' },
    { options: { ...honest.game.options, noGuess: true } },
    { options: { ...honest.game.options, firstClick: 'safe' } },
  ]) {
    const recording = { ...honest, game: { ...honest.game, ...forged } }
    assert.match(reasonOf(Minesweeper.verify(recording, options)), /expected (seed|mines)/)
    assert.match(reasonOf(Minesweeper.verify(recording, game)), /expected seed, firstClick, noGuess and start/)
  }
  assert.ok(Minesweeper.verify(honest, Minesweeper.fromBoard(game.exportBoard('text'))).ok)
})

test('mines that contradict the seed are refused, as are other rules', () => {
  const save = JSON.parse(new Minesweeper({ ...DAILY, record: true }).save())
  save.game.layout = 'ffc'.padEnd(21, '0')
  assert.match(reasonOf(Minesweeper.verify(clear(Minesweeper.load(save)), DAILY)), /expected mines/)
  const honest = clear(new Minesweeper({ ...DAILY, record: true }))
  for (const other of [{ seed: 'another' }, { start: { row: 0, col: 0 } }, { noGuess: false }]) {
    assert.match(reasonOf(Minesweeper.verify(honest, { ...DAILY, ...other })), /expected mines/)
  }
  for (const other of [{ mines: 11 }, { rows: 10 }, { flood: false }, { flags: 'mark' }, { win: 'open-and-flag' }]) {
    assert.match(reasonOf(Minesweeper.verify(honest, { ...DAILY, ...other })), /expected size, mine count and rules/)
  }
})

test('without start, the board is that of the cell that the player began with', async () => {
  const options = { noGuess: true, seed: 7 }
  const game = new Minesweeper({ ...options, record: true })
  assert.equal(Minesweeper.verify(game.recording(), options).status, 'ready')
  await game.layMines(8, 2)
  const expected = new Minesweeper(options)
  assert.equal(Minesweeper.verify(clear(game), expected).status, 'won')
  assert.equal(expected.layout(), null)
})

test('a first click that found no board is left out, so the game that followed verifies', () => {
  const options = { rows: 3, cols: 3, mines: 5, noGuess: true, seed: 1 }
  const game = new Minesweeper({ ...options, record: true })
  assert.deepEqual([game.reveal(1, 1).code, game.reveal(0, 0).ok], ['NO_GUESS_FAILED', true])
  const { status, clicks } = Minesweeper.verify(game.recording(), options)
  assert.deepEqual([status, clicks], ['won', 1])
})

test('an in-a-row round is played with the expected rules, set-up and first player', () => {
  const options = { preset: 'tic-tac-toe', record: true }
  const game = new InARow(options)
  game.resign(1)
  game.nextRound({ firstPlayer: 2 })
  game.play(1, 1)
  assert.match(reasonOf(InARow.verify(game.recording(), options)), /expected first player/)
  assert.match(reasonOf(InARow.verify(game.recording(), 'gomoku')), /expected size and rules/)
  assert.equal(InARow.verify(game.recording(), { ...options, firstPlayer: 2 }).status, 'playing')

  const puzzle = InARow.fromBoard(options, 'XX.\nOO.\n...')
  const solved = puzzle.clone()
  solved.play(0, 2)
  assert.equal(InARow.verify(solved.recording(), puzzle).status, 'won')
  assert.match(reasonOf(InARow.verify(solved.recording(), options)), /expected set-up/)
})

test('attempts that no game could have recorded are refused by verify and replay', () => {
  const board = Minesweeper.fromBoard('*.*.', { record: true })
  const open = [0, 'reveal', 0, 1]
  for (const [attempts, message] of [
    [[open, [50, 'toggleFlag', 0, 0], [49, 'reveal', 0, 3]], /attempt 3: its time runs backwards/],
    [[[-5, 'reveal', 0, 1]], /attempt 1: its time runs backwards/],
    [[[5, 'reveal', 0, 1]], /attempt 1: its time is not one that the clock could show/],
    [[open, [9, 'pause'], [10, 'resume']], /attempt 3: its time is not one/],
    [[open, [2 ** 53, 'reveal', 0, 3]], /attempt 2: its time is not one/],
    [[open, [0, 'resume']], /attempt 2: it does nothing/],
    [[[0, 'reveal', 0, 0], open], /attempt 2: the game has ended/],
    [[[0, 'reveal', 1, 0]], /attempt 1: row must be from 0 to 0/],
    [[[0, 'play', 0, 0]], /attempt 1: this game has no such move/],
    [[[0, 'win']], /`win`/],
    [[[0, 'reveal', 0]], /too short/],
    [[[0, 'reveal', 0, 1, 2]], /too long/],
    [[open, [0.5, 'reveal', 0, 3]], /attempt 2: .*expected (an integer|i64)/],
    [[[0, 'undo', -5]], /attempt 1: its steps must be at least 0/],
    [[open, [0, 'redo', -1]], /attempt 2: its steps must be at least 0/],
    [undefined, /a recording has attempts/],
  ]) {
    const recording = { ...board.recording(), attempts }
    assert.match(reasonOf(Minesweeper.verify(recording, board)), message)
    assert.throws(() => Minesweeper.replay(recording), { code: 'INVALID_SAVE', message })
  }
})

test('whatever a client sends gets an answer, and only a bad expectation throws', () => {
  const game = new Minesweeper({ seed: 1, record: true })
  const loop = {}
  loop.loop = loop
  const unlaid = { ...game.recording(), attempts: [[0, 'reveal', 0, 0]] }
  const otherGame = new InARow({ preset: 'gomoku', record: true }).recording()
  for (const sent of [undefined, null, 7, '', '{', [], {}, loop, ' '.repeat(2 ** 25), game.save(), unlaid, otherGame]) {
    assert.ok(reasonOf(Minesweeper.verify(sent, { seed: 1 })))
  }
  assert.throws(() => Minesweeper.verify(game.recording(), 'expert'), { code: 'INVALID_ARGUMENT', message: /seed/ })
  assert.throws(() => InARow.verify(otherGame, { rows: 3 }), { code: 'INVALID_ARGUMENT' })
})
