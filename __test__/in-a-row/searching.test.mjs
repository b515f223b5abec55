// How searches run. How well they play is tested in ../opponents.
import assert from 'node:assert/strict'
import { once } from 'node:events'
import { test } from 'node:test'
import { setImmediate, setTimeout } from 'node:timers/promises'
import { Worker } from 'node:worker_threads'
import { InARow } from 'gridplay'
import { InARow as WasmInARow } from 'gridplay/wasm'
import { runScript } from '../support/script.mjs'

/** No search can finish this position. */
const endless = () => new InARow({ rows: 19, cols: 19, winLength: 6 })

test('a search works on the position at the call, and changes nothing', async () => {
  const game = InARow.fromMoves('tic-tac-toe', 'a3 a1 b3 b1')
  const searches = Promise.all([game.bestMove(), game.solve(), game.analyze()])
  const legal = game.legalMoves()
  game.undo(3)
  const before = game.save()
  const [move, solution, verdicts] = await searches
  assert.deepEqual(move, { row: 0, col: 2 })
  assert.deepEqual(solution, { outcome: 'win', plies: 1, move })
  assert.deepEqual(
    verdicts.map((verdict) => verdict.move),
    legal,
  )
  assert.equal(game.save(), before)
})

test('a search outlives the disposal of its game', async () => {
  const game = InARow.fromMoves('tic-tac-toe', 'a3 a1 b3 b1')
  const move = game.bestMove()
  game.dispose()
  assert.deepEqual(await move, { row: 0, col: 2 })
  await assert.rejects(game.solve(), { code: 'DISPOSED' })
})

test('a finished round has no move, however it ended', async () => {
  const resignedBy = (player) => {
    const game = new InARow('tic-tac-toe')
    game.resign(player)
    return game
  }
  const agreed = InARow.fromMoves('tic-tac-toe', 'a3 a1 b3 b1')
  agreed.agreeDraw()
  for (const [game, outcome, plies] of [
    [InARow.fromMoves('tic-tac-toe', 'a3 a1 b3 b1 c3'), 'loss', 0],
    [InARow.fromMoves('tic-tac-toe', 'a3 b3 c3 b2 a2 c2 b1 a1 c1'), 'draw', null],
    [resignedBy(1), 'loss', 0],
    [resignedBy(2), 'win', 0],
    [agreed, 'draw', null],
  ]) {
    assert.equal(await game.bestMove(), null)
    assert.deepEqual(await game.analyze(), [])
    assert.deepEqual(await game.solve(), { outcome, plies, move: null })
  }
})

test('the caller runs on during a search, and an abort rejects with its reason', async () => {
  const controller = new AbortController()
  const search = endless().solve({ timeMs: Infinity, signal: controller.signal })
  assert.equal(await Promise.race([search, setTimeout(300, 'still searching')]), 'still searching')
  controller.abort('enough')
  await assert.rejects(search, (reason) => reason === 'enough')
  await assert.rejects(endless().bestMove({ signal: controller.signal }), (reason) => reason === 'enough')
})

test('aborted searches free their lanes, whether they ran or waited', async () => {
  const controller = new AbortController()
  const searches = Array.from({ length: 8 }, () => endless().solve({ timeMs: Infinity, signal: controller.signal }))
  await setImmediate()
  controller.abort()
  for (const search of searches) await assert.rejects(search, { name: 'AbortError' })
  assert.equal((await new InARow('tic-tac-toe').solve()).outcome, 'draw')
})

test('timed searches answer even while endless ones fill every lane', async () => {
  const controller = new AbortController()
  const hogs = Array.from({ length: 4 }, () => endless().solve({ timeMs: Infinity, signal: controller.signal }))
  const moves = await Promise.all(Array.from({ length: 20 }, () => endless().bestMove({ timeMs: 30 })))
  for (const move of moves) assert.equal(endless().play(move.row, move.col).ok, true)
  assert.equal((await endless().solve({ timeMs: 0 })).outcome, 'unknown')
  controller.abort()
  await Promise.allSettled(hogs)
})

test('a seed gives one move on both builds, and without one games vary', async () => {
  for (const level of [1, 2, 3]) {
    const ask = (Game) => Game.fromMoves('gomoku', 'h8 i9').bestMove({ level, seed: 7 })
    assert.deepEqual(await ask(InARow), await ask(WasmInARow))
  }
  const moves = await Promise.all(Array.from({ length: 40 }, () => new InARow('connect-four').bestMove({ level: 1 })))
  assert.ok(new Set(moves.map((move) => move.col)).size > 1)
})

test('a running search keeps the process alive, and a finished one does not', async () => {
  const output = await runScript(`
    import { InARow } from 'gridplay'
    new InARow('tic-tac-toe').solve().then(({ outcome }) => {
      console.log(outcome)
      setTimeout(() => console.log('kept alive'), 8000).unref()
    })`)
  assert.equal(output, 'draw')
})

test('an endless search holds up neither process.exit() nor the end of a worker thread', async () => {
  const start = `new (require('gridplay').InARow)({ rows: 19, cols: 19, winLength: 6 }).solve({ timeMs: Infinity })`
  const exit = `setTimeout(() => { console.log('leaving'); process.exit() }, 200)`
  assert.equal(await runScript(`${start}; ${exit}`, ['--input-type=commonjs']), 'leaving')
  const worker = new Worker(`${start}; require('node:worker_threads').parentPort.postMessage(0)`, { eval: true })
  await once(worker, 'message')
  await setTimeout(100)
  assert.equal(await worker.terminate(), 1)
})

test('where no worker can start, the wasm build still answers', async () => {
  const output = await runScript(`
    import { InARow } from 'gridplay/wasm'
    process.getBuiltinModule = undefined
    console.log((await new InARow('tic-tac-toe').solve()).outcome)`)
  assert.equal(output, 'draw')
})
