// What users have stored. The fixtures and the digest must never change.
import assert from 'node:assert/strict'
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { InARow, Minesweeper } from 'gridplay'
import * as wasm from 'gridplay/wasm'
import { fakeNow } from '../support/stopwatch.mjs'

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}-v1.json`, import.meta.url), 'utf8')
const DAILY = { noGuess: true, seed: '2031-05-17', start: { row: 4, col: 4 } }

test('a version 1 recording of a daily no-guess board verifies and replays', () => {
  const recording = fixture('recording-minesweeper')
  assert.deepEqual(Minesweeper.verify(recording, DAILY), {
    ok: true,
    status: 'won',
    timeMs: 10500,
    clicks: 33,
    undos: 2,
    pauses: 1,
    assisted: true,
  })
  assert.equal(Minesweeper.replay(recording).length, 39)
})

test('a version 1 recording of an in-a-row round verifies and replays', () => {
  const recording = fixture('recording-in-a-row')
  assert.deepEqual(InARow.verify(recording, 'renju'), {
    ok: true,
    status: 'won',
    winner: 1,
    endReason: 'timeout',
    timeMs: 6000,
    clicks: 4,
    undos: 2,
    pauses: 0,
    assisted: false,
  })
  const replay = InARow.replay(recording)
  replay.seek(replay.length)
  assert.deepEqual([replay.state.winner, replay.state.endReason], [1, 'timeout'])
})

test('a version 1 save with a recording opens whole', () => {
  const game = InARow.load(fixture('recorded-save'))
  assert.deepEqual([game.notation(), game.elapsed(), game.state.paused], ['44', 2250, true])
  assert.deepEqual(JSON.parse(game.save()), { ...JSON.parse(fixture('recorded-save')), version: 2 })
})

for (const [name, build] of Object.entries({ gridplay: { Minesweeper }, 'gridplay/wasm': wasm })) {
  test(`the same options, seed and first reveal give the same no-guess board in every release, on ${name}`, () => {
    const digest = (sizes, seeds) => {
      const hash = createHash('sha256')
      for (const [rows, cols, mines] of sizes) {
        for (let seed = 0; seed < seeds; seed++) {
          const game = new build.Minesweeper({ rows, cols, mines, noGuess: true, seed })
          hash.update(game.reveal(seed % rows, (seed * 7) % cols).code ?? game.exportBoard('text'))
        }
      }
      return hash.digest('hex').slice(0, 16)
    }
    assert.equal(
      digest(
        [
          [9, 9, 10],
          [16, 16, 40],
          [16, 30, 99],
          [16, 30, 200],
          [50, 50, 600],
          [5, 5, 5],
        ],
        40,
      ),
      '95ecc2e5a9a39e6a',
    )
    // Only trying every layout finds this one.
    const small = new build.Minesweeper({
      rows: 3,
      cols: 4,
      mines: 4,
      noGuess: true,
      seed: 1,
      start: { row: 1, col: 1 },
    })
    assert.equal(small.exportBoard('text'), '..*.\n*.*.\n*...')
  })
}

test('a newer version is refused by name', () => {
  const newer = { format: 'gridplay-recording', version: 3, all: 'else' }
  assert.match(InARow.verify(newer, 'gomoku').reason, /version 3.*update gridplay/)
  assert.throws(() => InARow.replay(newer), { code: 'INVALID_SAVE', message: /version 3.*update gridplay/ })
})

test('the recording in a save must lead to its game', () => {
  const save = JSON.parse(fixture('recorded-save'))
  for (const edit of [
    { attempts: [] },
    { clock: undefined },
    { clock: { ms: 1, phase: 'paused' } },
    { clock: { ms: 9999, phase: 'ready' } },
  ]) {
    assert.throws(() => InARow.load({ ...save, ...edit }), { code: 'INVALID_SAVE', message: /attempts/ })
  }
})

test('past 100,000 attempts the game and its clock go on, and the recording says that it is cut short', (t) => {
  const pass = fakeNow(t)
  const game = Minesweeper.fromBoard('*.*.', { record: true })
  for (let attempt = 0; attempt < 100_000; attempt++) game.reveal(0, 1)
  assert.equal(Minesweeper.verify(game.recording(), game).clicks, 100_000)
  pass(70)
  game.reveal(0, 3)
  const loaded = Minesweeper.load(game.save())
  const recording = loaded.recording()
  assert.deepEqual([loaded.state.status, loaded.elapsed(), recording.truncated], ['won', 70, true])
  assert.equal(Minesweeper.replay(recording).length, 100_000)
  assert.match(Minesweeper.verify(recording, game).reason, /past the limit/)
  recording.attempts.push([0, 'pause'])
  assert.throws(() => Minesweeper.replay(recording), { code: 'INVALID_SAVE', message: /over 100000 attempts/ })
})

test('a short recording cannot ask for endless undoing', () => {
  const game = Minesweeper.fromBoard('*.', { record: true })
  const flags = Array(50_000).fill([0, 'toggleFlag', 0, 0])
  const trips = Array(25_000).fill([
    [0, 'undo', 50_000],
    [0, 'redo', 50_000],
  ])
  const recording = { ...game.recording(), attempts: [...flags, ...trips.flat()] }
  assert.match(Minesweeper.verify(recording, game).reason, /attempt 50042: there are too many undos/)
})

test('an undo counts what it changes, and the whole board only where it is scanned', () => {
  const isCutShort = (trip) => {
    const game = Minesweeper.fromBoard(
      { rows: 1000, cols: 1000, mineIndexes: [0] },
      { record: true, win: 'open-and-flag' },
    )
    for (let trips = 0; trips < 140; trips++) trip(game)
    const recording = game.recording()
    assert.equal(Minesweeper.verify(recording, game).ok, !recording.truncated)
    game.dispose()
    return recording.truncated === true
  }
  const trips = [
    (game) => [game.toggleFlag(0, 0), game.undo()],
    (game) => [game.reveal(1, 1), game.undo()],
    (game) => [game.reveal(9, 9), game.undo()],
    (game) => [game.reveal(0, 0), game.undo()],
    (game) => [game.toggleFlag(0, 0), game.restart()],
  ]
  assert.deepEqual(trips.map(isCutShort), [false, false, true, true, true])
})
