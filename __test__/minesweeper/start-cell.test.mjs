// While the mines are laid and nothing is open, every reveal opens the start cell.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { Minesweeper } from 'gridplay'

const START = { row: 8, col: 15 }
const EXPERT = { preset: 'expert', noGuess: true, record: true }
const mineOf = (game) => [Math.floor(game.layout().indexOf(-1) / 30), game.layout().indexOf(-1) % 30]

const WAYS = {
  'a restart': (game) => (game.reveal(8, 15), game.restart()),
  'an undo': (game) => (game.reveal(8, 15), game.undo()),
  layMines: (game) => game.layMines(8, 15),
  start: null,
}

for (const [way, prepare] of Object.entries(WAYS)) {
  test(`after ${way}, a click on a mine opens the start cell, and the board needs no guess`, async () => {
    for (let seed = 0; seed < 10; seed++) {
      const options = { ...EXPERT, seed, start: prepare ? undefined : START }
      const game = new Minesweeper(options)
      await prepare?.(game)
      const expected = game.clone().reveal(8, 15).changed
      assert.deepEqual(game.reveal(...mineOf(game)).changed, expected)
      assert.deepEqual(game.recording().attempts.at(-1).slice(1), ['reveal', 8, 15])
      assert.equal(game.autoplay(), 'won')
      assert.equal(Minesweeper.verify(game.recording(), options).status, 'won')
    }
  })
}

test('a flag on the start cell goes in the same step, and comes back with its undo', () => {
  const options = { ...EXPERT, seed: 1, start: START }
  const game = new Minesweeper(options)
  game.toggleFlag(8, 15)
  const before = game.ascii()
  game.reveal(0, 0)
  assert.deepEqual([game.state.cells[8][15].kind, game.state.minesLeft], ['open', 99])
  const { status, clicks } = Minesweeper.verify(game.recording(), options)
  assert.deepEqual([status, clicks], ['playing', 2])
  const loaded = Minesweeper.load(game.save())
  loaded.undo()
  assert.deepEqual([loaded.ascii(), loaded.state.minesLeft], [before, 98])
})

test('a click off the board still throws, and where nothing is promised a click stays where it is', () => {
  assert.throws(() => new Minesweeper({ start: { row: 0, col: 0 } }).reveal(9, 0), { code: 'OUT_OF_BOUNDS' })
  const game = new Minesweeper({ preset: 'expert', firstClick: 'any', start: START })
  game.reveal(...mineOf(game))
  assert.equal(game.state.status, 'lost')
})

test('a version 1 game that a flag kept from its start cell, and that was lost elsewhere, plays as written', () => {
  const fixture = readFileSync(new URL('../fixtures/first-click-v1.json', import.meta.url))
  const { options, save, recording, state, verified } = JSON.parse(fixture)
  const savedAgain = Minesweeper.load(Minesweeper.load(save).save())
  assert.deepEqual([savedAgain.state, state.status], [state, 'lost'])
  assert.deepEqual(savedAgain.recording().attempts, recording.attempts)
  for (const stored of [recording, savedAgain.recording()]) {
    assert.deepEqual(Minesweeper.verify(stored, options), verified)
    const replay = Minesweeper.replay(stored)
    replay.seek(3)
    assert.deepEqual(replay.state, state)
  }
})

test('a reveal that a flag stopped before the mines were laid stays stopped, though they are then laid around it', () => {
  const options = { ...EXPERT, seed: 1 }
  const game = new Minesweeper(options)
  const answers = [game.toggleFlag(8, 15), game.reveal(8, 15), game.toggleFlag(8, 15), game.reveal(8, 15)]
  assert.deepEqual(
    answers.map(({ code }) => code),
    [undefined, 'FLAGGED', undefined, undefined],
  )
  assert.deepEqual(Minesweeper.load(game.save()).state, game.state)
  const replay = Minesweeper.replay(game.recording())
  replay.seek(2)
  assert.equal(replay.state.status, 'ready')
})
