import assert from 'node:assert/strict'
import { test } from 'node:test'
import { InARow, Minesweeper } from 'gridplay'
import { runScript } from '../support/script.mjs'

test('the largest boards play', () => {
  for (const [rows, cols] of [
    [2048, 2048],
    [1, 2 ** 22],
    [2 ** 22, 1],
  ]) {
    const game = Minesweeper.fromBoard({ rows, cols, mineIndexes: [0] })
    game.reveal(rows - 1, cols - 1)
    assert.equal(Minesweeper.load(game.save()).stats().bbbvSolved, 1)
    game.dispose()
  }
  assert.equal(new InARow({ rows: 100, cols: 100, winLength: 100 }).legalMoves().length, 10_000)
})

test('past the longest history no flag is set, yet the game can be finished', () => {
  const save = JSON.parse(Minesweeper.fromBoard('*.').save())
  save.game.steps = 'f0 '.repeat(2 ** 22)
  const game = Minesweeper.load(JSON.stringify(save))
  assert.throws(() => game.toggleFlag(0, 0), { code: 'TOO_LARGE' })
  game.reveal(0, 1)
  assert.equal(game.state.status, 'won')
})

test('past a limit the refusal needs little memory', async () => {
  // The script is also ended if it hangs.
  const output = await runScript(
    `import { InARow, Minesweeper } from 'gridplay'
    const huge = 'x'.repeat(2 ** 28)
    for (const call of [
      () => new Minesweeper({ rows: 2049, cols: 2048 }),
      () => new Minesweeper({ rows: 2 ** 32 + 1, cols: 2 ** 32 + 1 }),
      () => new Minesweeper({ seed: huge }),
      () => new InARow({ rows: 101, cols: 1, winLength: 3 }),
      () => Minesweeper.fromBoard(huge),
      () => Minesweeper.fromBoard('.'.repeat(2 ** 22 + 1)),
      () => Minesweeper.fromBoard(new Uint8Array(2 ** 30)),
      () => Minesweeper.fromBoard({ rows: 1e5, cols: 1e5, mineIndexes: [] }),
      () => Minesweeper.fromBoard({ rows: 9, cols: 9, mineIndexes: new Array(2 ** 32 - 1) }),
      () => Minesweeper.fromBoard({ rows: 256, cols: 1, mineIndexes: [] }).exportBoard('mbf'),
      () => Minesweeper.probabilitiesOf(huge),
      () => Minesweeper.load(huge),
      () => InARow.fromMoves('gomoku', huge),
    ]) {
      try { call() } catch (error) { console.log(error.code) }
    }
    console.log(process.resourceUsage().maxRSS / 1024)`,
    ['--max-old-space-size=64'],
  )
  const lines = output.split('\n')
  assert.ok(Number(lines.pop()) < 200, output)
  assert.deepEqual(lines, Array(13).fill('TOO_LARGE'))
})

// After the test above, whose child process inherits this one's peak memory.
test('past the longest history autoplay still gives a save that loads', () => {
  const save = JSON.parse(Minesweeper.fromBoard('...*', { win: 'open-and-flag' }).save())
  save.game.steps = `${'f0 '.repeat(2 ** 22 - 2)}f1 r0`
  const game = Minesweeper.load(save)
  assert.equal(game.autoplay(), 'won')
  assert.deepEqual(Minesweeper.load(game.save()).state, game.state)
})
