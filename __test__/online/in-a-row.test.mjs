import assert from 'node:assert/strict'
import { test } from 'node:test'
import { InARow } from 'gridplay'
import { agree, clientOf, pair, playOut, refused, serve, TIC_TAC_TOE, TOP_ROW_WIN } from '../support/online.mjs'

test('players and a spectator see, after every move, the state of the same game played locally', async (t) => {
  const server = await serve(t)
  const players = await pair(t, { game: 'in-a-row', options: 'connect-four' }, server)
  const spectator = await (await clientOf(t, server)).join(players[0].id)
  const local = new InARow('connect-four')
  assert.deepEqual(
    [...players, spectator].map((room) => room.seat),
    [1, 2, null],
  )
  assert.equal(spectator.token, null)
  assert.deepEqual(spectator.options, local.options)
  for (const [turn, col] of [3, 3, 4, 4, 5, 5, 6].entries()) {
    const result = await players[turn % 2].drop(col)
    assert.deepEqual(result, { ok: true, changed: [...local.drop(col).changed] })
    assert.deepEqual(players[turn % 2].state, local.state)
    await agree(...players, spectator)
  }
  assert.equal(spectator.state.winner, 1)
})

test('a move out of turn, by a spectator or against the rules is refused', async (t) => {
  const server = await serve(t)
  const [one, two] = await pair(t, TIC_TAC_TOE, server)
  const spectator = await (await clientOf(t, server)).join(one.id)
  assert.deepEqual(await two.play(0, 0), refused('NOT_YOUR_TURN'))
  for (const call of ['resign', 'requestUndo', 'rematch'])
    assert.deepEqual(await spectator[call](), refused('NOT_SEATED'))
  await one.play(0, 0)
  assert.deepEqual(await two.play(0, 0), refused('OCCUPIED'))
  await assert.rejects(two.play(3, 0), { code: 'OUT_OF_BOUNDS' })
  await assert.rejects(two.reveal(1, 1), { code: 'INVALID_ARGUMENT', message: /reveal is not a move of in-a-row/ })
  assert.equal(two.state.moveCount, 1)
})

test('a state is frozen, and shares the rows that a move left alone', async (t) => {
  const [one] = await pair(t, TIC_TAC_TOE, await serve(t))
  const before = one.state
  await one.play(1, 1)
  assert.deepEqual(
    one.state.cells.map((row, index) => row === before.cells[index]),
    [true, false, true],
  )
  assert.deepEqual(before.cells[1], [0, 0, 0])
  for (const part of [one.state, one.state.cells, one.state.cells[1], one.state.lastMove, one.players]) {
    assert.ok(Object.isFrozen(part))
  }
})

test('a player may resign out of turn, and cannot take it back', async (t) => {
  const [one, two] = await pair(t, TIC_TAC_TOE, await serve(t))
  await playOut([one, two], TOP_ROW_WIN.slice(0, 2))
  await two.resign()
  await agree(two, one)
  assert.deepEqual([one.state.winner, one.state.endReason], [1, 'resigned'])
  assert.deepEqual(await two.requestUndo(), refused('GAME_OVER'))
  assert.deepEqual(await two.play(2, 2), refused('GAME_OVER'))
})

test("an undo needs the opponent's consent, and goes back to before the asker's last move", async (t) => {
  const [one, two] = await pair(t, TIC_TAC_TOE, await serve(t))
  assert.deepEqual(await one.requestUndo(), refused('NOTHING_TO_UNDO'))
  await playOut([one, two], TOP_ROW_WIN.slice(0, 4))
  assert.deepEqual(await two.answerUndo(true), refused('NOTHING_TO_UNDO'))

  await one.requestUndo()
  await agree(one, two)
  assert.deepEqual(two.pending, { kind: 'undo', seat: 1 })
  assert.deepEqual(await one.answerUndo(true), refused('NOT_YOUR_TURN'))
  assert.deepEqual(await two.answerUndo(true), { ok: true, changed: [1, 4] })
  assert.deepEqual([two.state.moveCount, two.state.turn, two.pending], [2, 1, null])

  await two.requestUndo()
  await one.answerUndo(true)
  assert.deepEqual([one.state.moveCount, one.state.turn], [1, 2])
})

test('a request ends when it is declined, withdrawn or played over', async (t) => {
  const [one, two] = await pair(t, TIC_TAC_TOE, await serve(t))
  await one.play(0, 0)
  for (const end of [() => two.answerUndo(false), () => one.answerUndo(false), () => two.play(1, 1)]) {
    await one.requestUndo()
    assert.equal((await end()).ok, true)
    assert.deepEqual(await two.answerUndo(true), refused('NOTHING_TO_UNDO'))
    assert.equal(two.pending, null)
    assert.equal(two.state.cells[0][0], 1)
  }
})

test('a rematch needs both players, keeps the score, and lets the other one open', async (t) => {
  const [one, two] = await pair(t, TIC_TAC_TOE, await serve(t))
  for (const [opener, wins] of [
    [2, [1, 0]],
    [1, [1, 1]],
    [2, [2, 1]],
  ]) {
    await playOut([one, two], TOP_ROW_WIN)
    await one.rematch()
    await one.rematch()
    assert.deepEqual([one.state.status, one.pending], ['won', { kind: 'rematch', seat: 1 }])
    await two.rematch()
    await agree(two, one)
    assert.deepEqual([one.state.turn, one.state.moveCount, one.score], [opener, 0, { wins, draws: 0 }])
  }
})

test('a rematch can be declined or withdrawn, and only the other player can accept it', async (t) => {
  const [one, two] = await pair(t, TIC_TAC_TOE, await serve(t))
  await playOut([one, two], TOP_ROW_WIN)
  for (const player of [two, one]) {
    await one.rematch()
    assert.equal((await player.answerRematch(false)).ok, true)
    assert.deepEqual(await two.answerRematch(true), refused('NOTHING_TO_ANSWER'))
    assert.deepEqual([two.pending, two.state.status], [null, 'won'])
  }
  await one.rematch()
  assert.deepEqual(await one.answerRematch(true), refused('NOT_YOUR_TURN'))
  await two.answerRematch(true)
  assert.deepEqual([two.state.moveCount, two.score.wins], [0, [1, 0]])
})

test('renju: forbidden points are shown and refused, and two passes draw', async (t) => {
  const [one, two] = await pair(t, { game: 'in-a-row', options: 'renju' }, await serve(t))
  const moves = [
    [7, 5],
    [0, 0],
    [7, 6],
    [0, 2],
    [5, 7],
    [0, 4],
    [6, 7],
    [0, 6],
  ]
  await playOut([one, two], moves)
  assert.deepEqual(two.forbiddenMoves(), [{ row: 7, col: 7, reason: 'double-three' }])
  const searches = t.mock.method(InARow.prototype, 'forbiddenMoves')
  await two.rematch()
  await two.answerRematch(false)
  assert.equal(searches.mock.callCount(), 0)
  assert.deepEqual(await one.play(7, 7), refused('FORBIDDEN'))
  assert.deepEqual(await two.pass(), refused('NOT_YOUR_TURN'))
  await one.pass()
  await two.pass()
  assert.deepEqual([two.state.status, two.state.endReason], ['draw', 'passed'])
  assert.equal(searches.mock.callCount(), 1, 'one search for each new position of a game that goes on')
  await two.rematch()
  await one.rematch()
  assert.deepEqual([one.forbiddenMoves(), one.state.starter], [[], 2])
})

test('a finished game can be loaded, and one that goes on cannot', async (t) => {
  const [one, two] = await pair(t, TIC_TAC_TOE, await serve(t))
  assert.equal(await one.finishedGame(), null)
  await playOut([one, two], TOP_ROW_WIN)
  assert.deepEqual(InARow.load(await two.finishedGame()).state, two.state)
})
