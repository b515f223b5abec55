// Measures memory in a process of its own, and prints JSON: `node --expose-gc memory.mjs <build> <work>`.
import { setImmediate } from 'node:timers/promises'

const [build, work] = process.argv.slice(2)
const { InARow, Minesweeper } = await import(build === 'wasm' ? 'gridplay/wasm' : 'gridplay')
const SIDE = 2048

async function settledBytes() {
  for (let round = 0; round < 3; round++) {
    globalThis.gc()
    await setImmediate()
  }
  return process.memoryUsage.rss()
}

/** Resident bytes a cell of a game in which every cell is acted on, to the win. */
async function wholeGame(flood) {
  const play = (side) => {
    const game = new Minesweeper({
      rows: side,
      cols: side,
      mines: (side * side) >> 3,
      flood,
      firstClick: 'any',
      seed: 1,
    })
    const layout = game.layout()
    for (let cell = 0; cell < layout.length; cell++)
      game[layout[cell] < 0 ? 'toggleFlag' : 'reveal'](Math.floor(cell / side), cell % side)
    if (game.reveal(0, 0).code !== 'GAME_OVER') throw new Error('the game was not finished')
    return game
  }
  // A first game grows V8's heap, which is not the game's memory.
  play(300).dispose()
  const before = await settledBytes()
  const game = play(SIDE)
  const bytes = (await settledBytes()) - before
  game.dispose()
  return bytes / SIDE ** 2
}

/** Resident megabytes after each quarter of a million games. */
async function millionGames({ yields, collects, disposes }) {
  const marks = []
  for (let count = 1; count <= 1e6; count++) {
    const game = count % 2 ? new InARow('tic-tac-toe') : new Minesweeper({ seed: count })
    if (count % 2) game.play(1, 1)
    else game.reveal(4, 4)
    if (disposes) game.dispose()
    if (yields && count % 1000 === 0) await setImmediate()
    if (count % 250_000 === 0) marks.push((collects ? await settledBytes() : process.memoryUsage.rss()) / 2 ** 20)
  }
  return marks
}

const works = {
  flood: () => wholeGame(true),
  singly: () => wholeGame(false),
  yields: () => millionGames({ yields: true }),
  collects: () => millionGames({ yields: true, collects: true }),
  blocks: () => millionGames({}),
  disposes: () => millionGames({ disposes: true }),
}
console.log(JSON.stringify(await works[work]()))
