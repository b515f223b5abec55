import assert from 'node:assert/strict'
import { test } from 'node:test'
import { InARow, Minesweeper } from 'gridplay'
import { computed, reactive } from 'vue'
import { random } from '../support/random.mjs'
import { fakeNow } from '../support/stopwatch.mjs'

const SHARED = [['undo'], ['undo', 3], ['redo'], ['redo', 2], ['pause'], ['resume'], ['restart']]

const subjects = [
  ({ below, pick }, seed) => {
    const rules = {
      win: pick(['open', 'open-and-flag']),
      flags: pick(['protect', 'soft', 'mark']),
      noGuess: below(2) > 0,
    }
    const start = pick([undefined, { row: 1, col: 1 }])
    const moves = ['reveal', 'reveal', 'chord', 'toggleFlag', 'cycleMark', 'flagChord', 'setMark']
    const choose = () => [pick(moves), below(5), below(6), pick(['flag', 'question', 'none'])]
    return { Game: Minesweeper, options: { rows: 5, cols: 6, mines: 4, ...rules, start, seed }, choose }
  },
  ({ below, pick }) => {
    const options = { rows: 3, cols: 4, winLength: 3, gravity: true, firstPlayer: pick([1, 2]) }
    return {
      Game: InARow,
      options,
      choose: () =>
        pick([
          ['drop', below(4)],
          ['play', below(3), below(4)],
        ]),
    }
  },
  ({ below, pick }) => {
    const rare = () =>
      pick([['pass'], ['resign', 1], ['forfeit', 2, 'timeout'], ['forfeit', 1, 'abandoned'], ['agreeDraw']])
    const choose = () => (below(8) ? ['play', below(5), below(5)] : rare())
    return { Game: InARow, options: { preset: 'renju', rows: 5, cols: 5 }, choose }
  },
]

test('a replay shows, in any order, the state that each attempt left, and verify counts them', (t) => {
  const pass = fakeNow(t)
  for (let seed = 0; seed < 150; seed++) {
    const chance = random(seed)
    const { Game, options, choose } = subjects[seed % subjects.length](chance, seed)
    let game = new Game({ ...options, record: true })
    const seen = [{ state: game.state, ms: 0 }]
    const counts = { clicks: 0, undos: 0, pauses: 0 }
    for (let turn = 0; turn < 50; turn++) {
      pass(chance.below(3) * 100)
      if (chance.below(15) === 0) game = Game.load(game.save())
      const [method, ...args] = chance.below(4) ? choose() : chance.pick(SHARED)
      const before = game.state
      game[method](...args)
      const [{ state }, wasOver] = [game, ['won', 'lost', 'draw'].includes(before.status)]
      if (!wasOver && !/undo|redo|pause|resume|restart|resign|forfeit|agreeDraw/.test(method)) counts.clicks++
      if (method === 'undo' && state !== before) counts.undos++
      if (method === 'restart' && (before.canUndo || before.canRedo)) counts.undos++
      if (state.paused && !before.paused) counts.pauses++
      if (game.recording().attempts.length === seen.length) seen.push({ state, ms: game.elapsed() })
      else assert.deepEqual(state, before, `seed ${seed}: ${method} was not recorded`)
    }
    const replay = Game.replay(game.recording())
    assert.deepEqual([replay.length, replay.index, replay.state], [seen.length - 1, 0, seen[0].state])
    for (let seek = 0; seek < 30; seek++) {
      replay.seek(chance.below(seen.length))
      assert.deepEqual({ state: replay.state, ms: replay.ms }, seen[replay.index], `seed ${seed} at ${replay.index}`)
    }
    const expected = { ok: true, status: game.state.status, timeMs: replay.duration, ...counts, assisted: false }
    if (Game === InARow) Object.assign(expected, { winner: game.state.winner, endReason: game.state.endReason })
    assert.deepEqual(Game.verify(game.recording(), options), expected, `seed ${seed}`)
  }
})

function threeMoves(t) {
  const pass = fakeNow(t)
  const game = new InARow({ preset: 'gomoku', record: true })
  for (const [row, wait] of [
    [0, 100],
    [1, 0],
    [2, 0],
  ]) {
    game.play(row, 0)
    pass(wait)
  }
  return InARow.replay(JSON.stringify(game.recording()))
}

test('seekTime shows every attempt up to a time, and a seek keeps the rows that it did not touch', (t) => {
  const replay = threeMoves(t)
  const indexAt = (ms) => (replay.seekTime(ms), replay.index)
  assert.deepEqual([-1, 0, 99.9, 100, Infinity].map(indexAt), [0, 1, 1, 3, 3])
  const { cells } = replay.state
  replay.seek(2)
  assert.deepEqual(
    [0, 1, 2, 3].map((row) => replay.state.cells[row] === cells[row]),
    [true, true, false, true],
  )
})

test('a seek does not take the steps that were undone between its two points', () => {
  const game = Minesweeper.fromBoard('*.*\n...\n...\n...', { record: true, flood: false })
  game.reveal(2, 0)
  game.undo()
  game.redo()
  game.reveal(3, 0)
  game.undo()
  game.reveal(0, 1)
  const replay = Minesweeper.replay(game.recording())
  replay.seek(1)
  for (const index of [replay.length, 1]) {
    const { cells } = replay.state
    replay.seek(index)
    assert.deepEqual(
      replay.state.cells.map((row, at) => row === cells[at]),
      [false, true, true, true],
    )
  }
})

test('a replay works in Vue', (t) => {
  const replay = reactive(threeMoves(t))
  const shown = ['index', 'ms'].map((name) => computed(() => replay[name]))
  shown.push(computed(() => replay.state.moveCount))
  const read = () => shown.map(({ value }) => value)
  assert.deepEqual(read(), [0, 0, 0])
  replay.seek(2)
  assert.deepEqual(read(), [2, 100, 2])
})

test('a bad seek is named, and changes nothing', (t) => {
  const replay = threeMoves(t)
  assert.throws(() => replay.seek(4), { code: 'OUT_OF_BOUNDS', message: /index must be from 0 to 3, got 4/ })
  assert.throws(() => replay.seek('1'), { code: 'INVALID_ARGUMENT' })
  assert.throws(() => replay.seekTime(NaN), { code: 'INVALID_ARGUMENT' })
  assert.equal(replay.index, 0)
  replay.dispose()
  assert.throws(() => replay.seek(1), { code: 'DISPOSED' })
})

test('the moves that a game starts with, and those of autoplay, are in its replay', () => {
  const auto = new Minesweeper({ seed: 1, noGuess: true, win: 'open-and-flag', record: true })
  auto.autoplay()
  for (const game of [auto, InARow.fromMoves({ preset: 'renju', record: true }, 'h8 pass i9')]) {
    const replay = game.constructor.replay(game.recording())
    replay.seek(replay.length)
    assert.deepEqual([replay.state, replay.ascii(), replay.options], [game.state, game.ascii(), game.options])
  }
})
