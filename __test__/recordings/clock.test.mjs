import assert from 'node:assert/strict'
import { test } from 'node:test'
import { InARow, Minesweeper } from 'gridplay'
import { fakeNow } from '../support/stopwatch.mjs'

const board = () => Minesweeper.fromBoard('*.*.', { record: true })

test('the clock runs from the first reveal to the end', (t) => {
  const pass = fakeNow(t)
  const game = board()
  game.toggleFlag(0, 0)
  pass(500)
  game.reveal(0, 0)
  pass(500)
  assert.equal(game.elapsed(), 0)
  game.reveal(0, 1)
  pass(700)
  assert.equal(game.elapsed(), 700)
  game.reveal(0, 3)
  pass(900)
  game.reveal(0, 3)
  assert.equal(game.elapsed(), 700)
  assert.deepEqual(game.recording().attempts, [
    [0, 'toggleFlag', 0, 0],
    [0, 'reveal', 0, 0],
    [0, 'reveal', 0, 1],
    [700, 'reveal', 0, 3],
  ])
})

test('neither start nor layMines starts the clock', async (t) => {
  const pass = fakeNow(t)
  const games = [new Minesweeper({ record: true, start: { row: 0, col: 0 } }), new Minesweeper({ record: true })]
  await games[1].layMines(0, 0)
  pass(500)
  for (const game of games) assert.deepEqual([game.elapsed(), game.recording().attempts], [0, []])
})

test('a pause lasts until resume or a move that is accepted, and subscribers hear of it', (t) => {
  const pass = fakeNow(t)
  const game = new InARow({ preset: 'gomoku', record: true })
  const { pause, resume } = game
  pause()
  game.play(7, 7)
  const { cells } = game.state
  const heard = []
  game.subscribe((state) => heard.push(state.paused))
  for (const end of [resume, () => game.play(0, 0)]) {
    pass(100)
    pause()
    pause()
    assert.equal(game.state.cells[7], cells[7])
    game.play(7, 7)
    pass(5000)
    end()
  }
  resume()
  pass(1)
  assert.deepEqual([game.elapsed(), heard], [201, [true, false, true, false]])
})

test('the time spent looking at a lost board counts once the loss is undone', (t) => {
  const pass = fakeNow(t)
  const game = board()
  game.reveal(0, 0)
  game.pause()
  pass(3000)
  assert.deepEqual([game.elapsed(), game.state.paused], [0, false])
  game.undo()
  assert.equal(game.elapsed(), 3000)
})

test('a save holds the reading, and the clock goes on from it, or stays paused', (t) => {
  const pass = fakeNow(t)
  const game = board()
  game.reveal(0, 1)
  pass(400)
  const running = game.save()
  game.pause()
  const paused = game.save()
  pass(60_000)
  const copies = [Minesweeper.load(running), Minesweeper.load(paused)]
  copies.push(copies[0].clone())
  pass(5)
  assert.deepEqual(
    copies.map((copy) => [copy.elapsed(), copy.state.paused]),
    [
      [405, false],
      [400, true],
      [405, false],
    ],
  )
})

test('a new board or round starts the recording anew, and a restart is part of it', (t) => {
  const pass = fakeNow(t)
  const rounds = () => new InARow({ preset: 'gomoku', record: true })
  for (const [game, move, anew] of [
    [new Minesweeper({ seed: 1, record: true }), 'reveal', 'reset'],
    [rounds(), 'play', 'reset'],
    [rounds(), 'play', 'nextRound'],
  ]) {
    game[move](0, 1)
    pass(100)
    game.restart()
    assert.deepEqual(game.recording().attempts, [
      [0, move, 0, 1],
      [100, 'restart'],
    ])
    game.pause()
    game[anew]()
    pass(100)
    assert.deepEqual([game.elapsed(), game.state.paused, game.recording().attempts], [0, false, []])
  }
})

test("a server's clock replaces the page's, also across a save, and cannot run backwards", (t) => {
  // A loaded game runs on the page's clock until it is given another.
  fakeNow(t)
  let now = 1.9e12
  const game = board()
  game.useClock(() => now)
  game.reveal(0, 1)
  now += 250
  const moved = Minesweeper.load(game.save())
  moved.useClock(() => now)
  now += 1000
  assert.equal(moved.clone().elapsed(), 1250)
  now -= 600
  assert.deepEqual([moved.elapsed(), moved.isTiming()], [1250, true])
})

test('a game without record never reads the time, saves none, and says what it lacks', (t) => {
  t.mock.method(performance, 'now', () => assert.fail('the time was read'))
  const game = new InARow('gomoku')
  game.play(0, 0)
  assert.deepEqual([game.options.record, game.state.paused], [false, false])
  assert.deepEqual(Object.keys(JSON.parse(game.save())), ['format', 'version', 'game'])
  for (const method of ['elapsed', 'pause', 'resume', 'recording']) {
    assert.throws(() => game[method](), { code: 'INVALID_ARGUMENT', message: /record: true/ })
  }
  t.mock.restoreAll()
})
