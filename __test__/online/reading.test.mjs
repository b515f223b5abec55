// A room reads as the game that it holds does.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { InARow } from 'gridplay'
import { agree, clientOf, EXPERT, FAST, pair, playOut, serve } from '../support/online.mjs'
import { random } from '../support/random.mjs'

function readings(game) {
  const cells = game.state.cells.flatMap((line, row) => line.map((_, col) => [row, col]))
  return {
    lists: [game.moves(), game.legalMoves(), game.winningLines(), game.forbiddenMoves()],
    cells: cells.map((cell) => [game.cellName(...cell), game.isWinningCell(...cell)]),
  }
}

const RULES = [
  'tic-tac-toe',
  'connect-four',
  { rows: 11, cols: 28, winLength: 2 },
  { rows: 2, cols: 12, winLength: 4, gravity: true },
  { preset: 'renju', rows: 7, cols: 7 },
  { preset: 'renju', rows: 7, cols: 7, fouls: 'lose' },
]

for (const [seed, options] of RULES.entries()) {
  test(`through moves, undos and rematches of ${JSON.stringify(options)}, and for whoever joins late`, async (t) => {
    const { below, pick } = random(seed + 1)
    const server = await serve(t, { limits: FAST })
    const [rooms, local] = [await pair(t, { game: 'in-a-row', options }, server), new InARow(options)]
    let fouls = 0
    for (let step = 0; step < 120; step++) {
      const [mover, other] = local.state.turn === 1 ? rooms : rooms.toReversed()
      if (local.state.status !== 'playing') {
        const watcher = await (await clientOf(t, server)).join(mover.id)
        assert.deepEqual(readings(watcher), readings(local))
        await Promise.all(rooms.map((room) => room.rematch()))
        local.nextRound({ firstPlayer: 3 - local.state.starter })
      } else if (mover.canRequestUndo && !below(9)) {
        await mover.requestUndo()
        await other.answerUndo(true)
        local.undo(2)
      } else {
        const move = pick(local.legalMoves())
        await (move ? mover.play(move.row, move.col) : mover.pass())
        assert.equal((move ? local.play(move.row, move.col) : local.pass()).ok, true)
      }
      await agree(...rooms)
      assert.deepEqual(readings(other), readings(local), `step ${step}`)
      fouls += local.forbiddenMoves().length
    }
    assert.equal(fouls > 0, options.preset === 'renju')
  })
}

test('a wrong cell throws as on a game, and so does a method that the game lacks', async (t) => {
  const server = await serve(t)
  const rooms = await pair(t, { game: 'in-a-row', options: 'tic-tac-toe' }, server)
  await playOut(rooms, [[0, 0]])
  const thrown = (read) => {
    try {
      return read()
    } catch ({ code, message }) {
      return { code, message }
    }
  }
  for (const method of ['cellName', 'isWinningCell']) {
    for (const cell of [[3, 0], [0, -1], [0.5, 0], [9, '1'], []]) {
      assert.deepEqual(
        thrown(() => rooms[0][method](...cell)),
        thrown(() => new InARow('tic-tac-toe')[method](...cell)),
      )
    }
  }
  const team = await (await clientOf(t, server)).create(EXPERT)
  assert.throws(() => team.moves(), { code: 'INVALID_ARGUMENT', message: /moves .* minesweeper/ })
})
