// Links to boards rely on these vectors. They must never change.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { Minesweeper } from 'gridplay'

/** The options, the first reveal, and the mines as a save writes them. */
const VECTORS = [
  [{ seed: 42 }, 4, 4, '099402202000010800000'],
  [{ seed: '扫雷 💣', firstClick: 'safe' }, 0, 8, '0240821004c0000080008'],
  [{ seed: '', firstClick: 'any' }, 0, 0, '900e08000000000208240'],
  [
    { preset: 'expert', seed: 'a seed that is longer than one block of the key' },
    3,
    3,
    '800c012120001a6064000800028049001406012c0c040080018c2048808110012083001101852484d051861406e41000190680004116162410001905',
  ],
]

test('the same options, seed and first reveal give the same board in every release', () => {
  for (const [options, row, col, layout] of VECTORS) {
    const game = new Minesweeper(options)
    game.reveal(row, col)
    assert.equal(JSON.parse(game.save()).game.layout, layout)
  }
})

test('the next seed follows from the last, and 42 is the same seed as "42"', () => {
  for (const seed of [42, '42']) {
    const game = new Minesweeper({ seed })
    game.reset()
    assert.equal(game.seed, 'b4ff4a170ebb9adaa4d37c6ca19ff44f')
  }
})

test('a seed stays text, whatever it holds', () => {
  for (const seed of ['\ufeffbom', 'nul\0nul', '"\\', '__proto__', '💣']) {
    assert.equal(Minesweeper.load(new Minesweeper({ seed }).save()).seed, seed)
  }
  assert.equal(new Minesweeper({ seed: 'half \ud83d pair' }).seed, 'half \ufffd pair')
})

test('without a seed, each game gets 128 random bits', () => {
  assert.match(new Minesweeper().seed, /^[0-9a-f]{32}$/)
  assert.notEqual(new Minesweeper().seed, new Minesweeper().seed)
})

/** The seeds that two copies of a game go on to. */
const nextSeeds = (copy) => [copy(), copy()].map((game) => (game.reset(), game.seed))

test('a seed that was not given tells nothing of the next board, also through a clone or a save', () => {
  const game = new Minesweeper({ record: true })
  for (let board = 0; board < 3; board++) {
    const { seed } = game.recording().game
    const seeds = [() => game.clone(), () => Minesweeper.load(game.save())].flatMap(nextSeeds)
    const [predicted] = nextSeeds(() => new Minesweeper({ seed }))
    game.reset()
    assert.match(game.seed, /^[0-9a-f]{32}$/)
    assert.equal(new Set([...seeds, seed, predicted, game.seed]).size, 7)
  }
})

test('a given seed decides the boards that follow through saves, and one in a version 1 save does not', () => {
  const game = new Minesweeper()
  game.reset({ seed: 42 })
  assert.equal(nextSeeds(() => Minesweeper.load(game.save()))[0], 'b4ff4a170ebb9adaa4d37c6ca19ff44f')
  game.reset()
  assert.equal(...nextSeeds(() => Minesweeper.load(game.save())))
  const old = readFileSync(new URL('../fixtures/minesweeper-v1.json', import.meta.url), 'utf8')
  assert.notEqual(...nextSeeds(() => Minesweeper.load(old)))
})
