import assert from 'node:assert/strict'
import { test } from 'node:test'
import { setImmediate as settle } from 'node:timers/promises'
import { ComputerPlayer, GameError, InARow, Minesweeper } from 'gridplay'
import { reactive, toRaw } from 'vue'
import { runScript } from '../support/script.mjs'

const NOT_YOUR_TURN = { ok: false, code: 'NOT_YOUR_TURN' }
const rested = (computer) => new Promise((resolve) => computer.subscribe(({ thinking }) => thinking || resolve()))

test('it thinks from the move before its own, and blocks a threat', async () => {
  const game = InARow.fromMoves('tic-tac-toe', 'a1 b2')
  const computer = new ComputerPlayer(game, { player: 2, level: 2 })
  assert.deepEqual(computer.state, { thinking: false, error: null })
  game.play(2, 1)
  assert.equal(computer.state.thinking, true)
  await rested(computer)
  assert.equal(game.notation(), 'a1 b2 b1 c1')
})

test('nobody else moves for its side, nor is that recorded, until it stops', async () => {
  const game = new InARow({ preset: 'connect-four', record: true })
  const computer = new ComputerPlayer(game, { player: 2, level: 1 })
  assert.deepEqual([game.drop(3).ok, game.drop(3), game.play(4, 3)], [true, NOT_YOUR_TURN, NOT_YOUR_TURN])
  assert.throws(() => game.drop(7), { code: 'OUT_OF_BOUNDS' })
  assert.equal(game.recording().attempts.length, 1)
  assert.deepEqual([game.clone().drop(3).ok, InARow.load(game.save()).drop(3).ok], [true, true])
  await rested(computer)
  assert.deepEqual([game.state.moveCount, game.drop(0).ok, game.drop(0).ok], [2, true, false])
  computer.stop()
  assert.equal(game.drop(0).ok, true)
})

test('a side is held until the last of its computers stops, through a proxy too, and can still resign or draw', () => {
  const game = reactive(new InARow('renju'))
  const [first, second] = [game, toRaw(game)].map((same) => new ComputerPlayer(same, { player: 1 }))
  first.stop()
  first.stop()
  assert.deepEqual([game.pass(), toRaw(game).pass(), game.resign(1).ok], [NOT_YOUR_TURN, NOT_YOUR_TURN, true])
  assert.deepEqual([game.undo().ok, game.agreeDraw().ok], [true, true])
  assert.equal(game.pass().code, 'GAME_OVER')
  second.stop()
})

test('undo is refused while the person has had no turn, so the opening stands', async () => {
  const game = new InARow('tic-tac-toe')
  const computer = new ComputerPlayer(game, { player: 1 })
  await rested(computer)
  assert.deepEqual([computer.undo().code, game.state.moveCount], ['NOTHING_TO_UNDO', 1])
})

test('two of them play a game to its end', async () => {
  const game = new InARow('tic-tac-toe')
  for (const player of [1, 2]) void new ComputerPlayer(game, { player })
  await new Promise((resolve) => game.subscribe(({ status }) => status === 'playing' || resolve()))
  assert.equal(game.state.status, 'draw')
})

test("undo and redo step between the person's turns, and start no search on the way", async (t) => {
  const game = InARow.fromMoves('tic-tac-toe', 'a3 b2 c1 b3')
  const search = t.mock.method(game, 'bestMove')
  const { undo, redo } = new ComputerPlayer(game, { player: 2 })
  assert.deepEqual(undo().changed, [1, 8])
  assert.deepEqual(redo().changed, [1, 8])
  assert.equal(redo().code, 'NOTHING_TO_REDO')
  await settle()
  assert.equal(search.mock.callCount(), 0)
})

test('it waits for the end of a pause, which its move would end', async (t) => {
  const game = new InARow({ preset: 'tic-tac-toe', record: true })
  const search = t.mock.method(game, 'bestMove')
  const computer = new ComputerPlayer(game, { player: 2 })
  game.play(0, 0)
  game.pause()
  await settle()
  assert.deepEqual([computer.state.thinking, search.mock.callCount()], [true, 0])
  game.resume()
  await rested(computer)
  assert.equal(game.notation(), 'a3 b2')
})

test('after stop() it leaves the game alone, and holds no process open', async () => {
  const printed = await runScript(`
    import { ComputerPlayer, InARow } from 'gridplay'
    const game = new InARow('gomoku')
    const computer = new ComputerPlayer(game, { player: 2, timeMs: Infinity, delayMs: 60_000 })
    game.play(7, 7)
    await new Promise((resolve) => setTimeout(resolve, 20))
    computer.stop()
    game.undo()
    game.redo()
    process.on('exit', () => console.log(game.notation(), computer.state.thinking))`)
  assert.equal(printed, 'h8 false')
})

test('a search that could not be fetched is reported, and it thinks on until the search is there', async (t) => {
  t.mock.timers.enable({ apis: ['setTimeout'] })
  const game = new InARow('tic-tac-toe')
  const search = t.mock.method(game, 'bestMove', () => Promise.reject(new GameError('UNAVAILABLE', 'offline')))
  const computer = new ComputerPlayer(game, { player: 1 })
  await settle()
  for (let minute = 0; minute < 20; minute++) {
    assert.deepEqual([computer.state.thinking, computer.state.error.code], [true, 'UNAVAILABLE'])
    t.mock.timers.tick(60_000)
    await settle()
  }
  search.mock.mockImplementation(async () => ({ row: 1, col: 1 }))
  for (const ms of [10_000, 1]) {
    t.mock.timers.tick(ms)
    await settle()
  }
  assert.deepEqual([game.notation(), computer.state], ['b2', { thinking: false, error: null }])
})

test("a subscriber's error at the computer's move is not swallowed", async () => {
  const script = `
    import { ComputerPlayer, InARow } from 'gridplay'
    const game = new InARow('tic-tac-toe')
    new ComputerPlayer(game, { player: 1 })
    game.subscribe(() => { throw new RangeError('from the ' + 'page') })`
  await assert.rejects(runScript(script), /RangeError: from the page/)
})

test('bad arguments throw at once', () => {
  const game = new InARow('gomoku')
  const mistakes = [undefined, {}, { player: 3 }, { player: 1, level: 9 }, { player: 1, levle: 1 }]
  for (const options of [...mistakes, { player: 1, delayMs: '5' }, { player: 1, delayMs: Number.NaN }]) {
    assert.throws(() => new ComputerPlayer(game, options), { code: 'INVALID_ARGUMENT' }, JSON.stringify(options))
  }
  for (const other of [undefined, 'gomoku', game.state, new Minesweeper()]) {
    assert.throws(() => new ComputerPlayer(other, { player: 1 }), { code: 'INVALID_ARGUMENT' })
  }
})
