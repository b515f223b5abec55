import assert from 'node:assert/strict'
import { test } from 'node:test'
import { runScript } from '../support/script.mjs'

/** Runs in a process whose wasm memories end at 32 MB, and says what it saw. */
async function exhaustMemory(entry) {
  const { InARow, Minesweeper } = await import(entry)
  const codes = new Set()
  const attempt = (call) => {
    try {
      return call()
    } catch (error) {
      codes.add(error.code ?? error.message)
    }
  }
  const fill = (make) => {
    const games = []
    for (let game; (game = attempt(make));) games.push(game)
    return games
  }

  const [small, four] = [new Minesweeper({ noGuess: entry === 'gridplay', seed: 1 }), new InARow('connect-four')]
  for (const col of [3, 3, 4]) four.drop(col)
  small.reveal(4, 4)
  const large = new Minesweeper({ rows: 700, cols: 700, mines: 1000, seed: 1 })
  const [before, saves] = [large.save(), [small.save(), four.save()]]
  const makers = [
    () => new Minesweeper({ rows: 1500, cols: 1500, mines: 9 }),
    () => new Minesweeper({ rows: 300, cols: 300, mines: 9 }),
    () => new InARow({ rows: 100, cols: 100, winLength: 5 }),
  ]
  const ballast = makers.flatMap(fill)

  let failures = 0
  for (let round = 0; round < 1500; round++) {
    for (const call of [...makers, () => large.reveal(350, 350)]) if (attempt(call) === undefined) failures++
  }
  const unchanged = large.save() === before && String(saves) === String([small.save(), four.save()])
  const whileFull = [small.undo().ok, four.play(5, 0).ok]
  for (const game of ballast) game.dispose()
  return {
    codes: [...codes],
    failures,
    unchanged,
    whileFull,
    after: [large.reveal(350, 350).ok, small.autoplay?.() ?? small.redo().ok],
  }
}

const once = { skip: process.env.GRIDPLAY_BACKEND === 'native' && 'runs with the wasm suite' }

for (const [entry, played] of [
  ['gridplay', 'won'],
  ['gridplay/rules', true],
]) {
  test(
    `when wasm memory runs out, the calls of ${entry} throw TOO_LARGE and every game stays usable`,
    once,
    async () => {
      const script = `process.env.GRIDPLAY_BACKEND = 'wasm'; console.log(JSON.stringify(await (${exhaustMemory})('${entry}')))`
      assert.deepEqual(JSON.parse(await runScript(script, ['--wasm-max-mem-pages=512'])), {
        codes: ['TOO_LARGE'],
        failures: 6000,
        unchanged: true,
        whileFull: [true, true],
        after: [true, played],
      })
    },
  )
}

/** Fills the memory with clones, and then with one game's history. */
async function outgrowMemory(entry) {
  const { Minesweeper } = await import(entry)
  const until = (grow) => {
    try {
      for (;;) grow()
    } catch ({ code }) {
      return code
    }
  }
  const [game, clones] = [new Minesweeper({ rows: 300, cols: 300, seed: 1 }), []]
  const fresh = game.save()
  const cloned = [until(() => clones.push(game.clone())), game.save() === fresh, game.toggleFlag(0, 0).ok]
  for (const clone of clones) clone.dispose()
  const small = new Minesweeper()
  const toggled = [until(() => small.toggleFlag(0, 0)), small.save().length > 500_000, small.state.canUndo]
  small.restart()
  return [cloned, toggled, small.reveal(4, 4).ok]
}

test('a game that has filled the memory with clones or steps can be saved and played', once, async () => {
  for (const entry of ['gridplay', 'gridplay/rules']) {
    const script = `process.env.GRIDPLAY_BACKEND = 'wasm'; console.log(JSON.stringify(await (${outgrowMemory})('${entry}')))`
    const full = ['TOO_LARGE', true, true]
    assert.deepEqual(JSON.parse(await runScript(script, ['--wasm-max-mem-pages=256'])), [full, full, true])
  }
})

/** Floods the board with the most runs of cells, with no more memory than the game was sure of. */
async function playInTheLeastRoom() {
  const { Minesweeper } = await import('gridplay/rules')
  const mineIndexes = []
  for (let row = 4; row < 400; row++) for (let col = 3; col < 400; col += 4) mineIndexes.push(row * 400 + col)
  const game = Minesweeper.fromBoard({ rows: 400, cols: 400, mineIndexes })
  const [fresh, ballast] = [game.save(), []]
  try {
    for (;;) ballast.push(new Minesweeper({ rows: 200, cols: 200 }))
  } catch {
    // Full.
  }
  const play = [() => game.reveal(0, 0), () => game.undo(), () => game.toggleFlag(0, 0), () => game.undo()]
  const results = play.map((step) => {
    for (;;) {
      try {
        return step().changed.length
      } catch (error) {
        if (error.code !== 'TOO_LARGE' || ballast.length === 0) throw error
        ballast.pop().dispose()
      }
    }
  })
  game.restart()
  return [...results, game.save() === fresh]
}

test('a step that is given room has enough', once, async () => {
  const script = `process.env.GRIDPLAY_BACKEND = 'wasm'; console.log(JSON.stringify(await (${playInTheLeastRoom})()))`
  const safeCells = 400 * 400 - 396 * 100
  const [opened, undone, ...rest] = JSON.parse(await runScript(script, ['--wasm-max-mem-pages=256']))
  assert.deepEqual([opened >= safeCells, undone, rest], [true, opened, [1, 1, true]])
})

/** Runs the solver with less and less memory left, and counts the calls that fail and that work. */
async function solveWithLittleMemory() {
  const { Minesweeper } = await import('gridplay/wasm')
  const game = new Minesweeper({ rows: 400, cols: 400, mines: 16_000, noGuess: true, seed: 1 })
  const fresh = game.save()
  const [seen, ballast] = [new Set(), []]
  try {
    for (;;) ballast.push(new Minesweeper({ rows: 100, cols: 100, mines: 9 }))
  } catch {
    while (!seen.has('won')) {
      try {
        seen.add(game.autoplay())
      } catch ({ code }) {
        seen.add(game.save() === fresh ? code : 'changed')
        ballast.pop().dispose()
      }
    }
  }
  return [...seen]
}

test('a solver that runs out of wasm memory leaves its game as it was', once, async () => {
  const script = `console.log(JSON.stringify(await (${solveWithLittleMemory})()))`
  assert.deepEqual(JSON.parse(await runScript(script, ['--wasm-max-mem-pages=256'])), ['TOO_LARGE', 'won'])
})
